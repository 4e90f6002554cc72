package provider

import (
	"context"
	"net/http"
	"net/url"

	"github.com/hashicorp/terraform-plugin-framework/diag"
	"github.com/hashicorp/terraform-plugin-framework/list"
	"github.com/hashicorp/terraform-plugin-framework/list/schema"
	"github.com/hashicorp/terraform-plugin-framework/types"

	"example.com/terraform-provider-demo/internal/cloud"
)

// instanceGroupList is the list resource of demo_instance_group. It shares the resource's name and client.
type instanceGroupList struct {
	instanceGroupResource
}

func (l *instanceGroupList) ListResourceConfigSchema(_ context.Context, _ list.ListResourceSchemaRequest, resp *list.ListResourceSchemaResponse) {
	resp.Schema = schema.Schema{Attributes: map[string]schema.Attribute{
		"zone": schema.StringAttribute{Optional: true, Description: "Only the groups that span this zone."},
	}}
}

func (l *instanceGroupList) List(ctx context.Context, req list.ListRequest, stream *list.ListResultsStream) {
	groups, diags := l.fetch(ctx, req)
	if diags.HasError() {
		stream.Results = list.ListResultsStreamDiagnostics(diags)
		return
	}
	stream.Results = func(push func(list.ListResult) bool) {
		for _, group := range groups {
			model := instanceGroupModel{ID: types.StringValue(group.ID)}
			model.flatten(group)
			result := req.NewListResult(ctx)
			result.DisplayName = group.Name
			result.Diagnostics.Append(result.Identity.Set(ctx, model.identity())...)
			if req.IncludeResource {
				result.Diagnostics.Append(result.Resource.Set(ctx, model)...)
			}
			if !push(result) {
				return
			}
		}
	}
}

func (l *instanceGroupList) fetch(ctx context.Context, req list.ListRequest) ([]cloud.InstanceGroup, diag.Diagnostics) {
	var config struct {
		Zone *string `tfsdk:"zone"`
	}
	diags := req.Config.Get(ctx, &config)
	if diags.HasError() {
		return nil, diags
	}
	path := "/instance-groups"
	if config.Zone != nil {
		path += "?zone=" + url.QueryEscape(*config.Zone)
	}
	var page struct {
		Groups []cloud.InstanceGroup `json:"instance_groups"`
	}
	if err := l.client.Call(ctx, http.MethodGet, path, nil, &page); err != nil {
		diags.AddError("Cannot list the instance groups", err.Error())
	}
	return page.Groups, diags
}
