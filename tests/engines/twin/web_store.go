package main

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"io"
	"net/http"

	"github.com/hashicorp/terraform-plugin-framework/diag"
	"github.com/hashicorp/terraform-plugin-framework/path"
	"github.com/hashicorp/terraform-plugin-framework/statestore"
	"github.com/hashicorp/terraform-plugin-framework/statestore/schema"
)

// web keeps states and locks as the objects of a bucket. Its locks are the framework's own.
type web struct{ accessKey string }

func (*web) Metadata(_ context.Context, _ statestore.MetadataRequest, resp *statestore.MetadataResponse) {
	resp.TypeName = "twin_web"
}

func (*web) Schema(_ context.Context, _ statestore.SchemaRequest, resp *statestore.SchemaResponse) {
	resp.Schema.Attributes = map[string]schema.Attribute{"access_key": schema.StringAttribute{Required: true}}
}

func (*web) Initialize(ctx context.Context, req statestore.InitializeRequest, resp *statestore.InitializeResponse) {
	var accessKey string
	resp.Diagnostics.Append(req.Config.GetAttribute(ctx, path.Root("access_key"), &accessKey)...)
	resp.StateStoreData = web{accessKey}
}

func (w *web) Configure(_ context.Context, req statestore.ConfigureRequest, _ *statestore.ConfigureResponse) {
	*w, _ = req.StateStoreData.(web)
}

// send gives no bytes for an object that is not there.
func (w *web) send(diagnostics *diag.Diagnostics, method, object string, body []byte) []byte {
	request, _ := http.NewRequest(method, "https://bucket.test/"+object+"?as="+w.accessKey, bytes.NewReader(body))
	request.Header.Set("Content-Type", "application/json")
	response, err := http.DefaultClient.Do(request)
	if report(diagnostics, err); err != nil {
		return nil
	}
	defer response.Body.Close()
	content, err := io.ReadAll(response.Body)
	if response.StatusCode == http.StatusNotFound {
		return nil
	} else if response.StatusCode >= 400 {
		err = errors.New(response.Status)
	}
	report(diagnostics, err)
	return content
}

func (w *web) GetStates(_ context.Context, _ statestore.GetStatesRequest, resp *statestore.GetStatesResponse) {
	report(&resp.Diagnostics, json.Unmarshal(w.send(&resp.Diagnostics, "GET", "states", nil), &resp.StateIDs))
}

func (w *web) Read(_ context.Context, req statestore.ReadRequest, resp *statestore.ReadResponse) {
	resp.StateBytes = w.send(&resp.Diagnostics, "GET", "states/"+req.StateID, nil)
}

func (w *web) Write(_ context.Context, req statestore.WriteRequest, resp *statestore.WriteResponse) {
	w.send(&resp.Diagnostics, "PUT", "states/"+req.StateID, req.StateBytes)
}

func (w *web) DeleteState(_ context.Context, req statestore.DeleteStateRequest, resp *statestore.DeleteStateResponse) {
	w.send(&resp.Diagnostics, "DELETE", "states/"+req.StateID, nil)
}

func (w *web) Lock(_ context.Context, req statestore.LockRequest, resp *statestore.LockResponse) {
	lock := statestore.NewLockInfo(req)
	body, _ := json.Marshal(lock)
	w.send(&resp.Diagnostics, "POST", "locks/"+req.StateID, body)
	resp.LockID = lock.ID
}

func (w *web) Unlock(_ context.Context, req statestore.UnlockRequest, resp *statestore.UnlockResponse) {
	var held statestore.LockInfo
	report(&resp.Diagnostics, json.Unmarshal(w.send(&resp.Diagnostics, "GET", "locks/"+req.StateID, nil), &held))
	if held.ID != req.LockID {
		report(&resp.Diagnostics, errors.New("the lock is another's"))
		return
	}
	w.send(&resp.Diagnostics, "DELETE", "locks/"+req.StateID, nil)
}
