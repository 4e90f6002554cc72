package box

import (
	"context"
	"sync/atomic"

	"github.com/hashicorp/terraform-plugin-framework/action"
	"github.com/hashicorp/terraform-plugin-framework/action/schema"
	"github.com/hashicorp/terraform-plugin-framework/path"
)

// Knocks counts the runs of box_knock.
var Knocks atomic.Int32

func (Provider) Actions(context.Context) []func() action.Action {
	return []func() action.Action{func() action.Action { return knock{} }}
}

type knock struct{}

func (knock) Metadata(_ context.Context, _ action.MetadataRequest, out *action.MetadataResponse) {
	out.TypeName = "box_knock"
}

func (knock) Schema(_ context.Context, _ action.SchemaRequest, out *action.SchemaResponse) {
	out.Schema.Attributes = map[string]schema.Attribute{
		"door": schema.StringAttribute{Required: true},
		"word": schema.StringAttribute{Optional: true},
	}
}

func (knock) Invoke(ctx context.Context, in action.InvokeRequest, out *action.InvokeResponse) {
	var door string
	in.Config.GetAttribute(ctx, path.Root("door"), &door)
	out.SendProgress(action.InvokeProgressEvent{Message: "knocking on " + door})
	Knocks.Add(1)
	if door == "wall" {
		out.Diagnostics.AddError("No door", longComplaint)
	}
}
