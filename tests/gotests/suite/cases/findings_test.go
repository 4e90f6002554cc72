package cases

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"regexp"
	"testing"

	"github.com/hashicorp/terraform-plugin-testing/helper/resource"
)

func TestAccSound(t *testing.T) {
	refresh, planOnly := resource.TestStep{RefreshState: true}, link("second")
	planOnly.PlanOnly = true
	flawed(t, "", "", link("first"), refresh, link("second"), planOnly, imported("note"), link("second"))
}

func TestAccSilentUpdate(t *testing.T) {
	flawed(t, "name is ignored", "", link("first"), link("second"))
}

func TestAccSilentUpdateOnOwnServer(t *testing.T) {
	isGone := false
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if isGone {
			w.WriteHeader(http.StatusNotFound)
		}
		isGone = isGone || r.Method == http.MethodDelete
		fmt.Fprint(w, `{"id": "c-1", "name": "first"}`)
	}))
	defer server.Close()
	flawed(t, "name is ignored", server.URL, link("first"), link("second"))
}

func TestAccTooManyTransitions(t *testing.T) {
	flawed(t, "update twice", "", link("first"), link("second"))
}

func TestAccNotDestroyed(t *testing.T) {
	flawed(t, "delete does nothing", "", link("first"))
}

func TestAccNonEmptyPlan(t *testing.T) {
	flawed(t, "read suffixes", "", link("first"))
}

func TestAccPlanOnlyIsNotEmpty(t *testing.T) {
	planOnly := link("second")
	planOnly.PlanOnly = true
	flawed(t, "", "", link("first"), planOnly)
}

func TestAccExpectedNonEmptyPlan(t *testing.T) {
	step := link("first")
	step.ExpectNonEmptyPlan = true
	flawed(t, "read suffixes", "", step)
}

func TestAccNonEmptyPlanAsExpectedError(t *testing.T) {
	step := link("first")
	step.ExpectError = regexp.MustCompile("plan was not empty")
	flawed(t, "read suffixes", "", step)
}

func TestAccImportMismatch(t *testing.T) {
	flawed(t, "name is ignored", "", link("first"), imported("note"))
}
