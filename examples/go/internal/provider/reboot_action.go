package provider

import (
	"context"
	"net/http"
	"time"

	"github.com/hashicorp/terraform-plugin-framework/action"
	"github.com/hashicorp/terraform-plugin-framework/action/schema"

	"example.com/terraform-provider-demo/internal/cloud"
)

// rebootAction is demo_reboot. It stops a server, and starts it again.
type rebootAction struct {
	client *cloud.Client
}

func (*rebootAction) Metadata(_ context.Context, req action.MetadataRequest, resp *action.MetadataResponse) {
	resp.TypeName = req.ProviderTypeName + "_reboot"
}

func (*rebootAction) Schema(_ context.Context, _ action.SchemaRequest, resp *action.SchemaResponse) {
	resp.Schema = schema.Schema{Attributes: map[string]schema.Attribute{
		"server_id": schema.StringAttribute{Required: true},
	}}
}

func (a *rebootAction) Configure(_ context.Context, req action.ConfigureRequest, _ *action.ConfigureResponse) {
	a.client, _ = req.ProviderData.(*cloud.Client)
}

func (a *rebootAction) Invoke(ctx context.Context, req action.InvokeRequest, resp *action.InvokeResponse) {
	var config struct {
		ServerID string `tfsdk:"server_id"`
	}
	if resp.Diagnostics.Append(req.Config.Get(ctx, &config)...); resp.Diagnostics.HasError() {
		return
	}
	for _, stage := range []struct {
		message, status string
	}{{"Stopping", "stopped"}, {"Starting", "running"}} {
		resp.SendProgress(action.InvokeProgressEvent{Message: stage.message + " " + config.ServerID})
		if err := a.reach(ctx, "/servers/"+config.ServerID, stage.status); err != nil {
			resp.Diagnostics.AddError("Cannot reboot the server", err.Error())
			return
		}
	}
}

// reach switches the power, and polls until the server has the status.
func (a *rebootAction) reach(ctx context.Context, path, status string) error {
	err := a.client.Call(ctx, http.MethodPatch, path+"/power", map[string]any{"power": status == "running"}, nil)
	for server := (cloud.Server{}); err == nil && server.Status != status; {
		time.Sleep(200 * time.Millisecond)
		err = a.client.Call(ctx, http.MethodGet, path, nil, &server)
	}
	return err
}
