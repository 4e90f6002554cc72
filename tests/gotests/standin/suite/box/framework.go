// Package box has two providers that keep their objects in memory: `box` on the framework, and `crate` on SDKv2.
package box

import (
	"context"
	"strings"
	"sync"

	"github.com/hashicorp/terraform-plugin-framework/datasource"
	dataschema "github.com/hashicorp/terraform-plugin-framework/datasource/schema"
	"github.com/hashicorp/terraform-plugin-framework/function"
	"github.com/hashicorp/terraform-plugin-framework/path"
	"github.com/hashicorp/terraform-plugin-framework/provider"
	providerschema "github.com/hashicorp/terraform-plugin-framework/provider/schema"
	"github.com/hashicorp/terraform-plugin-framework/resource"
	"github.com/hashicorp/terraform-plugin-framework/resource/identityschema"
	"github.com/hashicorp/terraform-plugin-framework/resource/schema"
	"github.com/hashicorp/terraform-plugin-framework/resource/schema/planmodifier"
	"github.com/hashicorp/terraform-plugin-framework/resource/schema/stringplanmodifier"
	"github.com/hashicorp/terraform-plugin-framework/types"
)

// Things holds each Thing by its id.
var Things sync.Map

const longComplaint = "The service refused the request, and gave a reason that is far too long for one line of a terminal.\n\n" +
	"  An indented line is never wrapped, however long it may be, since it could well be a piece of code.\n" +
	"See https://box.test/a/link/that/is/longer/than/a/whole/line/and/so/is/not/moved/to/the/next/one now."

type Thing struct {
	ID     types.String  `tfsdk:"id"`
	Name   types.String  `tfsdk:"name"`
	Zone   types.String  `tfsdk:"zone"`
	Size   types.Number  `tfsdk:"size"`
	Secret types.String  `tfsdk:"secret"`
	Tags   types.Map     `tfsdk:"tags"`
	Extra  types.Dynamic `tfsdk:"extra"`
	Rule   types.List    `tfsdk:"rule"`
}

type Provider struct{}

func (Provider) Metadata(_ context.Context, _ provider.MetadataRequest, out *provider.MetadataResponse) {
	out.TypeName = "box"
}

func (Provider) Schema(_ context.Context, _ provider.SchemaRequest, out *provider.SchemaResponse) {
	out.Schema.Attributes = map[string]providerschema.Attribute{"token": providerschema.StringAttribute{Optional: true}}
}

func (Provider) Configure(ctx context.Context, in provider.ConfigureRequest, out *provider.ConfigureResponse) {
	var token types.String
	in.Config.GetAttribute(ctx, path.Root("token"), &token)
	if token.ValueString() == "expired" {
		out.Diagnostics.AddError("Token expired", "Log in again.")
	}
}

func (Provider) Resources(context.Context) []func() resource.Resource {
	return []func() resource.Resource{func() resource.Resource { return thing{} }}
}

func (Provider) DataSources(context.Context) []func() datasource.DataSource {
	return []func() datasource.DataSource{func() datasource.DataSource { return label{} }}
}

func (Provider) Functions(context.Context) []func() function.Function {
	return []func() function.Function{func() function.Function { return shout{} }}
}

type thing struct{}

func (thing) Metadata(_ context.Context, _ resource.MetadataRequest, out *resource.MetadataResponse) {
	out.TypeName = "box_thing"
}

func (thing) Schema(_ context.Context, _ resource.SchemaRequest, out *resource.SchemaResponse) {
	kept := []planmodifier.String{stringplanmodifier.UseStateForUnknown()}
	replaces := []planmodifier.String{stringplanmodifier.RequiresReplace()}
	out.Schema = schema.Schema{
		Version: 2,
		Attributes: map[string]schema.Attribute{
			"id":     schema.StringAttribute{Computed: true, PlanModifiers: kept},
			"name":   schema.StringAttribute{Required: true},
			"zone":   schema.StringAttribute{Optional: true, PlanModifiers: replaces},
			"size":   schema.NumberAttribute{Optional: true},
			"secret": schema.StringAttribute{Optional: true, Sensitive: true},
			"tags":   schema.MapAttribute{Optional: true, ElementType: types.StringType},
			"extra":  schema.DynamicAttribute{Optional: true},
		},
		Blocks: map[string]schema.Block{"rule": schema.ListNestedBlock{NestedObject: schema.NestedBlockObject{
			Attributes: map[string]schema.Attribute{"port": schema.StringAttribute{Required: true, PlanModifiers: replaces}},
		}}},
	}
}

func (thing) IdentitySchema(_ context.Context, _ resource.IdentitySchemaRequest, out *resource.IdentitySchemaResponse) {
	out.IdentitySchema.Attributes = map[string]identityschema.Attribute{"id": identityschema.StringAttribute{RequiredForImport: true}}
}

func (thing) ModifyPlan(ctx context.Context, in resource.ModifyPlanRequest, out *resource.ModifyPlanResponse) {
	var name types.String
	in.Plan.GetAttribute(ctx, path.Root("name"), &name)
	switch name.ValueString() {
	case "later":
		if in.ClientCapabilities.DeferralAllowed && !in.Config.Raw.IsFullyKnown() {
			out.Deferred = &resource.Deferred{Reason: resource.DeferredReasonResourceConfigUnknown}
		}
	case "bad-plan":
		out.Plan.SetAttribute(ctx, path.Root("name"), "other")
	case "bad-tags":
		out.Diagnostics.AddAttributeError(path.Root("tags"), "Bad tags", "None of these will do.")
	}
}

func (thing) Create(ctx context.Context, in resource.CreateRequest, out *resource.CreateResponse) {
	var made Thing
	in.Plan.Get(ctx, &made)
	made.ID = types.StringValue(made.Name.ValueString() + made.Zone.ValueString())
	switch made.Name.ValueString() {
	case "refused":
		out.Diagnostics.AddError("Cannot create the thing", longComplaint)
		return
	case "renamed":
		made.Name = types.StringValue("RENAMED")
	case "unfinished":
		made.Zone = types.StringUnknown()
	}
	if !made.Zone.IsUnknown() {
		Things.Store(made.ID.ValueString(), made)
	}
	out.State.Set(ctx, made)
	out.Identity.SetAttribute(ctx, path.Root("id"), made.ID)
}

func (thing) Read(ctx context.Context, in resource.ReadRequest, out *resource.ReadResponse) {
	var id string
	in.State.GetAttribute(ctx, path.Root("id"), &id)
	out.Identity.SetAttribute(ctx, path.Root("id"), id)
	if found, exists := Things.Load(id); exists {
		out.State.Set(ctx, found)
	} else {
		out.State.RemoveResource(ctx)
	}
}

func (thing) Update(ctx context.Context, in resource.UpdateRequest, out *resource.UpdateResponse) {
	var changed Thing
	in.Plan.Get(ctx, &changed)
	Things.Store(changed.ID.ValueString(), changed)
	out.State.Set(ctx, changed)
}

func (thing) Delete(ctx context.Context, in resource.DeleteRequest, _ *resource.DeleteResponse) {
	var id string
	in.State.GetAttribute(ctx, path.Root("id"), &id)
	if id != "immortal" {
		Things.Delete(id)
	}
}

func (thing) ImportState(ctx context.Context, in resource.ImportStateRequest, out *resource.ImportStateResponse) {
	resource.ImportStatePassthroughWithIdentity(ctx, path.Root("id"), path.Root("id"), in, out)
}

type label struct{}

func (label) Metadata(_ context.Context, _ datasource.MetadataRequest, out *datasource.MetadataResponse) {
	out.TypeName = "box_label"
}

func (label) Schema(_ context.Context, _ datasource.SchemaRequest, out *datasource.SchemaResponse) {
	out.Schema.Attributes = map[string]dataschema.Attribute{
		"text":  dataschema.StringAttribute{Required: true},
		"words": dataschema.ListAttribute{Computed: true, ElementType: types.StringType},
	}
}

func (label) Read(ctx context.Context, in datasource.ReadRequest, out *datasource.ReadResponse) {
	var text string
	in.Config.GetAttribute(ctx, path.Root("text"), &text)
	out.State.SetAttribute(ctx, path.Root("words"), strings.Split(text, " "))
}

type shout struct{}

func (shout) Metadata(_ context.Context, _ function.MetadataRequest, out *function.MetadataResponse) {
	out.Name = "shout"
}

func (shout) Definition(_ context.Context, _ function.DefinitionRequest, out *function.DefinitionResponse) {
	out.Definition = function.Definition{
		Parameters: []function.Parameter{function.StringParameter{Name: "text"}},
		Return:     function.StringReturn{},
	}
}

func (shout) Run(ctx context.Context, in function.RunRequest, out *function.RunResponse) {
	var text string
	in.Arguments.Get(ctx, &text)
	switch text {
	case "":
		out.Error = function.NewArgumentFuncError(0, "there is nothing to shout, and silence cannot be made any louder")
	case "fire":
		out.Error = function.NewFuncError("that would start a panic, which is more than a function should do")
	default:
		out.Result.Set(ctx, strings.ToUpper(text))
	}
}
