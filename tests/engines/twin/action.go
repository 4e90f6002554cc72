package main

import (
	"context"

	"github.com/hashicorp/terraform-plugin-framework/action"
	"github.com/hashicorp/terraform-plugin-framework/action/schema"
	"github.com/hashicorp/terraform-plugin-framework/diag"
	"github.com/hashicorp/terraform-plugin-framework/path"
	"github.com/hashicorp/terraform-plugin-framework/tfsdk"
	"github.com/hashicorp/terraform-plugin-framework/types"
)

func (frameworkProvider) Actions(context.Context) []func() action.Action {
	return []func() action.Action{func() action.Action { return ring{} }}
}

// ring is an action that only reports its name. Some names make it misbehave.
type ring struct{}

func (ring) Metadata(_ context.Context, _ action.MetadataRequest, resp *action.MetadataResponse) {
	resp.TypeName = "twin_ring"
}

func (ring) Schema(_ context.Context, _ action.SchemaRequest, resp *action.SchemaResponse) {
	resp.Schema.Attributes = map[string]schema.Attribute{
		"name": schema.StringAttribute{Optional: true},
		"note": schema.StringAttribute{Optional: true},
		"tune": schema.StringAttribute{Optional: true, WriteOnly: true},
	}
}

func (ring) ValidateConfig(ctx context.Context, req action.ValidateConfigRequest, resp *action.ValidateConfigResponse) {
	if nameIn(ctx, req.Config) == "invalid" {
		resp.Diagnostics.AddAttributeError(path.Root("name"), "No such bell", "It was told to be invalid.")
	}
}

func (ring) ModifyPlan(ctx context.Context, req action.ModifyPlanRequest, resp *action.ModifyPlanResponse) {
	complain(&resp.Diagnostics, nameIn(ctx, req.Config), "plan")
}

func (ring) Invoke(ctx context.Context, req action.InvokeRequest, resp *action.InvokeResponse) {
	name := nameIn(ctx, req.Config)
	resp.SendProgress(action.InvokeProgressEvent{Message: "ringing " + name})
	if name == "crash" {
		panic("the bell cracked")
	}
	complain(&resp.Diagnostics, name, "invoke")
	if !resp.Diagnostics.HasError() {
		resp.SendProgress(action.InvokeProgressEvent{Message: "rang"})
	}
}

func complain(diagnostics *diag.Diagnostics, name, phase string) {
	if name == "warn" || name == "both" && phase == "invoke" {
		diagnostics.AddWarning("Loud bell", "It was told to warn.")
	}
	if name == "fail-"+phase || name == "both" && phase == "invoke" {
		diagnostics.AddError("Stuck bell", "It was told to fail.")
	}
}

// nameIn gives "" for a name that is null or unknown, and for a config that is null.
func nameIn(ctx context.Context, config tfsdk.Config) string {
	var name types.String
	config.GetAttribute(ctx, path.Root("name"), &name)
	return name.ValueString()
}
