package main

import (
	"context"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/hashicorp/terraform-plugin-framework/diag"
	"github.com/hashicorp/terraform-plugin-framework/path"
	"github.com/hashicorp/terraform-plugin-framework/statestore"
	"github.com/hashicorp/terraform-plugin-framework/statestore/schema"
	"github.com/hashicorp/terraform-plugin-framework/types"
)

func (frameworkProvider) StateStores(context.Context) []func() statestore.StateStore {
	return []func() statestore.StateStore{
		func() statestore.StateStore { return &files{} },
		func() statestore.StateStore { return &web{} },
	}
}

// files keeps each state in a file of one folder. Its `fault` makes it misbehave in one way.
type files struct{ folder, fault string }

func (*files) Metadata(_ context.Context, _ statestore.MetadataRequest, resp *statestore.MetadataResponse) {
	resp.TypeName = "twin_files"
}

func (*files) Schema(_ context.Context, _ statestore.SchemaRequest, resp *statestore.SchemaResponse) {
	resp.Schema.Attributes = map[string]schema.Attribute{
		"folder": schema.StringAttribute{Required: true},
		"fault":  schema.StringAttribute{Optional: true},
	}
}

func (*files) Initialize(ctx context.Context, req statestore.InitializeRequest, resp *statestore.InitializeResponse) {
	var folder, fault types.String
	resp.Diagnostics.Append(req.Config.GetAttribute(ctx, path.Root("folder"), &folder)...)
	resp.Diagnostics.Append(req.Config.GetAttribute(ctx, path.Root("fault"), &fault)...)
	_, err := os.Stat(folder.ValueString())
	report(&resp.Diagnostics, err)
	resp.StateStoreData = files{folder.ValueString(), fault.ValueString()}
}

func (f *files) Configure(_ context.Context, req statestore.ConfigureRequest, _ *statestore.ConfigureResponse) {
	*f, _ = req.StateStoreData.(files)
}

func (f *files) path(id, suffix string) string { return filepath.Join(f.folder, id+suffix) }

func (f *files) GetStates(_ context.Context, _ statestore.GetStatesRequest, resp *statestore.GetStatesResponse) {
	found, err := filepath.Glob(f.path("*", ".json"))
	report(&resp.Diagnostics, err)
	for _, each := range found {
		if f.fault != "lists nothing" {
			resp.StateIDs = append(resp.StateIDs, strings.TrimSuffix(filepath.Base(each), ".json"))
		}
	}
}

func (f *files) Read(_ context.Context, req statestore.ReadRequest, resp *statestore.ReadResponse) {
	content, err := os.ReadFile(f.path(req.StateID, ".json"))
	if !errors.Is(err, fs.ErrNotExist) {
		report(&resp.Diagnostics, err)
	}
	if f.fault == "loses accents" {
		content = []byte(strings.ReplaceAll(string(content), "é", "?"))
	}
	resp.StateBytes = content
}

func (f *files) Write(_ context.Context, req statestore.WriteRequest, resp *statestore.WriteResponse) {
	flags := os.O_WRONLY | os.O_CREATE | os.O_TRUNC
	if f.fault == "does not truncate" {
		flags &^= os.O_TRUNC
	}
	targets := []string{f.path(req.StateID, ".json")}
	if f.fault == "writes to all" {
		others, _ := filepath.Glob(f.path("*", ".json"))
		targets = append(targets, others...)
	}
	for _, target := range targets {
		report(&resp.Diagnostics, write(target, flags, req.StateBytes))
	}
}

func (f *files) DeleteState(_ context.Context, req statestore.DeleteStateRequest, resp *statestore.DeleteStateResponse) {
	if f.fault != "does not delete" {
		report(&resp.Diagnostics, os.Remove(f.path(req.StateID, ".json")))
	}
}

func (f *files) Lock(_ context.Context, req statestore.LockRequest, resp *statestore.LockResponse) {
	if f.fault == "has no locks" {
		return
	}
	resp.LockID = "lock of " + req.StateID
	if f.fault != "grants every lock" {
		report(&resp.Diagnostics, write(f.path(req.StateID, ".lock"), os.O_WRONLY|os.O_CREATE|os.O_EXCL, nil))
	}
}

func (f *files) Unlock(_ context.Context, req statestore.UnlockRequest, resp *statestore.UnlockResponse) {
	if f.fault != "does not unlock" {
		report(&resp.Diagnostics, os.RemoveAll(f.path(req.StateID, ".lock")))
	}
}

func write(name string, flags int, content []byte) error {
	file, err := os.OpenFile(name, flags, 0o600)
	if err != nil {
		return err
	}
	_, err = file.Write(content)
	return errors.Join(err, file.Close())
}

func report(diagnostics *diag.Diagnostics, err error) {
	if err != nil {
		diagnostics.AddError("The folder cannot be used", err.Error())
	}
}
