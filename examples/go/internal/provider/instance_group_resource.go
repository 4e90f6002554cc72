package provider

import (
	"context"
	"errors"
	"maps"
	"net/http"
	"slices"

	"github.com/hashicorp/terraform-plugin-framework/path"
	"github.com/hashicorp/terraform-plugin-framework/resource"
	"github.com/hashicorp/terraform-plugin-framework/resource/identityschema"
	"github.com/hashicorp/terraform-plugin-framework/resource/schema"
	"github.com/hashicorp/terraform-plugin-framework/resource/schema/planmodifier"
	"github.com/hashicorp/terraform-plugin-framework/resource/schema/stringplanmodifier"
	"github.com/hashicorp/terraform-plugin-framework/types"

	"example.com/terraform-provider-demo/internal/cloud"
)

// instanceGroupResource is demo_instance_group, on the framework.
type instanceGroupResource struct {
	client *cloud.Client
}

type instanceGroupModel struct {
	ID          types.String      `tfsdk:"id"`
	Name        types.String      `tfsdk:"name"`
	Zones       []string          `tfsdk:"zones"`
	ExternalIPs []externalIPModel `tfsdk:"external_ip"`
}

type instanceGroupIdentity struct {
	ID types.String `tfsdk:"id"`
}

type externalIPModel struct {
	Interface  string `tfsdk:"interface"`
	DeleteRule string `tfsdk:"delete_rule"`
}

func (r *instanceGroupResource) Metadata(_ context.Context, req resource.MetadataRequest, resp *resource.MetadataResponse) {
	resp.TypeName = req.ProviderTypeName + "_instance_group"
}

func (r *instanceGroupResource) Schema(_ context.Context, _ resource.SchemaRequest, resp *resource.SchemaResponse) {
	resp.Schema = schema.Schema{
		Attributes: map[string]schema.Attribute{
			"id": schema.StringAttribute{
				Computed:      true,
				PlanModifiers: []planmodifier.String{stringplanmodifier.UseStateForUnknown()},
			},
			"name":  schema.StringAttribute{Required: true},
			"zones": schema.ListAttribute{Required: true, ElementType: types.StringType},
		},
		Blocks: map[string]schema.Block{
			"external_ip": schema.ListNestedBlock{NestedObject: schema.NestedBlockObject{
				Attributes: map[string]schema.Attribute{
					"interface":   schema.StringAttribute{Required: true},
					"delete_rule": schema.StringAttribute{Required: true},
				},
			}},
		},
	}
}

func (r *instanceGroupResource) IdentitySchema(_ context.Context, _ resource.IdentitySchemaRequest, resp *resource.IdentitySchemaResponse) {
	resp.IdentitySchema = identityschema.Schema{Attributes: map[string]identityschema.Attribute{
		"id": identityschema.StringAttribute{RequiredForImport: true},
	}}
}

func (r *instanceGroupResource) Configure(_ context.Context, req resource.ConfigureRequest, _ *resource.ConfigureResponse) {
	r.client, _ = req.ProviderData.(*cloud.Client)
}

func (r *instanceGroupResource) Create(ctx context.Context, req resource.CreateRequest, resp *resource.CreateResponse) {
	var model instanceGroupModel
	if resp.Diagnostics.Append(req.Plan.Get(ctx, &model)...); resp.Diagnostics.HasError() {
		return
	}
	var created cloud.InstanceGroup
	if err := r.client.Call(ctx, http.MethodPost, "/instance-groups", model.expand(), &created); err != nil {
		resp.Diagnostics.AddError("Cannot create the instance group", err.Error())
		return
	}
	model.ID = types.StringValue(created.ID)
	resp.Diagnostics.Append(resp.Identity.Set(ctx, model.identity())...)
	resp.Diagnostics.Append(resp.State.Set(ctx, model)...)
}

func (r *instanceGroupResource) Read(ctx context.Context, req resource.ReadRequest, resp *resource.ReadResponse) {
	var model instanceGroupModel
	if resp.Diagnostics.Append(req.State.Get(ctx, &model)...); resp.Diagnostics.HasError() {
		return
	}
	resp.Diagnostics.Append(resp.Identity.Set(ctx, model.identity())...)
	var group cloud.InstanceGroup
	err := r.client.Call(ctx, http.MethodGet, model.path(), nil, &group)
	if errors.Is(err, cloud.ErrNotFound) {
		resp.State.RemoveResource(ctx)
		return
	}
	if err != nil {
		resp.Diagnostics.AddError("Cannot read the instance group", err.Error())
		return
	}
	model.flatten(group)
	resp.Diagnostics.Append(resp.State.Set(ctx, model)...)
}

func (r *instanceGroupResource) Update(ctx context.Context, req resource.UpdateRequest, resp *resource.UpdateResponse) {
	var model instanceGroupModel
	if resp.Diagnostics.Append(req.Plan.Get(ctx, &model)...); resp.Diagnostics.HasError() {
		return
	}
	if err := r.client.Call(ctx, http.MethodPatch, model.path(), model.expand(), nil); err != nil {
		resp.Diagnostics.AddError("Cannot update the instance group", err.Error())
		return
	}
	resp.Diagnostics.Append(resp.Identity.Set(ctx, model.identity())...) // OpenTofu 1.11 sends none to carry over.
	resp.Diagnostics.Append(resp.State.Set(ctx, model)...)
}

func (r *instanceGroupResource) Delete(ctx context.Context, req resource.DeleteRequest, resp *resource.DeleteResponse) {
	var model instanceGroupModel
	if resp.Diagnostics.Append(req.State.Get(ctx, &model)...); resp.Diagnostics.HasError() {
		return
	}
	if err := r.client.Delete(ctx, model.path()); err != nil {
		resp.Diagnostics.AddError("Cannot delete the instance group", err.Error())
	}
}

func (r *instanceGroupResource) ImportState(ctx context.Context, req resource.ImportStateRequest, resp *resource.ImportStateResponse) {
	resource.ImportStatePassthroughWithIdentity(ctx, path.Root("id"), path.Root("id"), req, resp)
}

func (m instanceGroupModel) path() string {
	return "/instance-groups/" + m.ID.ValueString()
}

func (m instanceGroupModel) identity() instanceGroupIdentity {
	return instanceGroupIdentity{ID: m.ID}
}

// flatten serves both Read and List, so that they cannot drift apart.
func (m *instanceGroupModel) flatten(group cloud.InstanceGroup) {
	m.Name = types.StringValue(group.Name)
	m.Zones = group.Zones
	m.ExternalIPs = flattenExternalIPs(group.ExternalIPs, m.ExternalIPs)
}

func (m instanceGroupModel) expand() cloud.InstanceGroup {
	ips := map[string]cloud.ExternalIP{}
	for _, ip := range m.ExternalIPs {
		ips[ip.Interface] = cloud.ExternalIP{DeleteRule: ip.DeleteRule}
	}
	return cloud.InstanceGroup{Name: m.Name.ValueString(), Zones: m.Zones, ExternalIPs: ips}
}

func flattenExternalIPs(ips map[string]cloud.ExternalIP, prior []externalIPModel) []externalIPModel {
	blocks := []externalIPModel{}
	for _, name := range inStableOrder(ips, prior) {
		blocks = append(blocks, externalIPModel{Interface: name, DeleteRule: ips[name].DeleteRule})
	}
	return blocks
}

// inStableOrder puts new interfaces first, by name, and the rest as the state has them. A map has no order.
func inStableOrder(ips map[string]cloud.ExternalIP, prior []externalIPModel) []string {
	position := func(name string) int {
		return slices.IndexFunc(prior, func(ip externalIPModel) bool { return ip.Interface == name })
	}
	names := slices.Sorted(maps.Keys(ips))
	slices.SortStableFunc(names, func(a, b string) int { return position(a) - position(b) })
	return names
}
