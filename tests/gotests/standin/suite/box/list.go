package box

import (
	"context"
	"slices"
	"strings"

	"github.com/hashicorp/terraform-plugin-framework/diag"
	"github.com/hashicorp/terraform-plugin-framework/list"
	"github.com/hashicorp/terraform-plugin-framework/list/schema"
	"github.com/hashicorp/terraform-plugin-framework/path"
)

func (Provider) ListResources(context.Context) []func() list.ListResource {
	return []func() list.ListResource{func() list.ListResource { return thing{} }}
}

func (thing) ListResourceConfigSchema(_ context.Context, _ list.ListResourceSchemaRequest, out *list.ListResourceSchemaResponse) {
	out.Schema.Attributes = map[string]schema.Attribute{"prefix": schema.StringAttribute{Required: true}}
}

func (thing) List(ctx context.Context, in list.ListRequest, out *list.ListResultsStream) {
	var prefix string
	in.Config.GetAttribute(ctx, path.Root("prefix"), &prefix)
	if prefix == "forbidden" {
		out.Results = list.ListResultsStreamDiagnostics(diag.Diagnostics{diag.NewErrorDiagnostic("Cannot list", "It is forbidden.")})
		return
	}
	var results []list.ListResult
	for id, stored := range Things.Range {
		if found := stored.(Thing); strings.HasPrefix(found.Name.ValueString(), prefix) {
			result := in.NewListResult(ctx)
			result.DisplayName = found.Name.ValueString()
			result.Identity.SetAttribute(ctx, path.Root("id"), id.(string))
			result.Resource.Set(ctx, found)
			results = append(results, result)
		}
	}
	slices.SortFunc(results, func(a, b list.ListResult) int { return strings.Compare(a.DisplayName, b.DisplayName) })
	out.Results = slices.Values(results)
}
