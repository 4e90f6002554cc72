// Waiter waits and calls as providers do, with the standard library alone, so that any Go builds it quickly.
//
// Usage: waiter URL CASE... For each case it prints a line of JSON with the result and the seconds that it saw pass.
package main

import (
	"context"
	"crypto/tls"
	"crypto/x509"
	"encoding/json"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"time"

	"example.com/waiter/tfplugin6"
)

// patience is far more than any slow thing here takes, so only a wrong jump uses it up.
const patience = time.Minute

var (
	api    = os.Args[1]
	client = &http.Client{Timeout: patience}
	sink   int
)

func get(client *http.Client, url string) string {
	response, err := client.Get(url)
	if err != nil {
		return err.Error()
	}
	defer response.Body.Close()
	body, err := io.ReadAll(response.Body)
	if err != nil {
		return err.Error()
	}
	return string(body)
}

// poll asks after 100 s and then every 50 s, until it has asked readyAt times.
func poll(client *http.Client, url string, readyAt int, timeout time.Duration) string {
	ctx, cancel := context.WithTimeout(context.Background(), timeout)
	defer cancel()
	for polls, delay := 0, 100*time.Second; ; delay = 50 * time.Second {
		select {
		case <-ctx.Done():
			return fmt.Sprint("timed out after ", polls)
		case <-time.After(delay):
		}
		if body := get(client, url); body != "ok" {
			return body
		}
		if polls++; polls == readyAt {
			return fmt.Sprint("ready after ", polls)
		}
	}
}

func within(work func() string) string {
	done := make(chan string, 1)
	go func() { done <- work() }()
	select {
	case result := <-done:
		return result
	case <-time.After(patience):
		return "timed out"
	}
}

// http2Client talks to a server in a process of its own, whose clock is real.
func http2Client(use func(client *http.Client, url string) string) string {
	transport := &http.Transport{TLSClientConfig: &tls.Config{InsecureSkipVerify: true}, ForceAttemptHTTP2: true}
	defer transport.CloseIdleConnections()
	return use(&http.Client{Timeout: patience, Transport: transport}, os.Getenv("HTTP2_URL"))
}

func serveHTTP2() {
	server := httptest.NewUnstartedServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.URL.Path == "/slow-body" {
			w.(http.Flusher).Flush()
		}
		if strings.HasPrefix(r.URL.Path, "/slow") {
			time.Sleep(200 * time.Millisecond)
		}
		if r.ProtoMajor == 2 {
			io.WriteString(w, "ok")
		}
	}))
	server.EnableHTTP2 = true
	server.StartTLS()
	fmt.Println(server.URL)
	io.Copy(io.Discard, os.Stdin)
}

func through(transport *http.Transport) string { return get(&http.Client{Transport: transport}, api) }

var cases = map[string]func() string{
	"nap":       func() string { time.Sleep(time.Second); return "ok" },
	"poll":      func() string { return poll(client, api, 4, time.Hour) },
	"timeout":   func() string { return poll(client, api, 99, 225*time.Second) },
	"slow-head": func() string { return poll(client, api+"/slow-head", 2, time.Hour) },
	"slow-body": func() string { return poll(client, api+"/slow-body", 2, time.Hour) },
	"http2": func() string {
		return http2Client(func(c *http.Client, url string) string { return poll(c, url, 4, time.Hour) })
	},
	"http2-slow-head": func() string {
		return http2Client(func(c *http.Client, url string) string { return poll(c, url+"/slow-head", 2, time.Hour) })
	},
	"http2-slow-body": func() string {
		return http2Client(func(c *http.Client, url string) string { return poll(c, url+"/slow-body", 2, time.Hour) })
	},
	"wall-deadline": func() string {
		polls := 0
		for end := time.Now().UTC().Add(225 * time.Second); time.Now().Before(end) && polls < 99; polls++ {
			time.Sleep(50 * time.Second)
		}
		return fmt.Sprint("timed out after ", polls)
	},
	"together": func() string {
		results := make(chan string)
		for _, path := range []string{"/", "/", "/slow-head"} {
			go func() { results <- poll(client, api+path, 2, time.Hour) }()
		}
		return strings.Join([]string{<-results, <-results, <-results}, ", ")
	},
	"tcp": func() string {
		return within(func() string {
			connection, err := net.Dial("tcp", strings.TrimPrefix(api, "http://"))
			if err != nil {
				return err.Error()
			}
			defer connection.Close()
			io.WriteString(connection, "GET /slow-head HTTP/1.0\r\n\r\n")
			response, _ := io.ReadAll(connection)
			_, body, _ := strings.Cut(string(response), "\r\n\r\n")
			return body
		})
	},
	"subprocess": func() string {
		return within(func() string {
			output, _ := exec.Command("sh", "-c", "sleep 0.2; printf ok").Output()
			return string(output)
		})
	},
	"unwatched-subprocess": func() string {
		folder, _ := os.MkdirTemp("", "waiter")
		defer os.RemoveAll(folder)
		command := exec.Command("sh", "-c", `sleep 1; : > "$0"`, filepath.Join(folder, "done"))
		command.Start()
		defer command.Wait()
		for range 60 {
			time.Sleep(500 * time.Millisecond)
			if _, err := os.Stat(filepath.Join(folder, "done")); err == nil {
				return "ok"
			}
		}
		return "timed out"
	},
	"busy": func() string {
		return within(func() string {
			for i := range 50_000_000 {
				sink += i
			}
			return "ok"
		})
	},

	"default-client": func() string { return get(client, api) },
	"no-proxy":       func() string { return through(&http.Transport{}) },
	"own-dialer":     func() string { return through(&http.Transport{DialContext: (&net.Dialer{}).DialContext}) },
	"unix-socket": func() string {
		return through(&http.Transport{Dial: func(_, _ string) (net.Conn, error) { return net.Dial("unix", "api.sock") }})
	},
	"own-roots": func() string {
		roots := x509.NewCertPool()
		bundle, _ := os.ReadFile("own.pem")
		roots.AppendCertsFromPEM(bundle)
		return through(&http.Transport{TLSClientConfig: &tls.Config{RootCAs: roots}})
	},
	"system-roots": func() string {
		roots, _ := x509.SystemCertPool()
		return through(&http.Transport{TLSClientConfig: &tls.Config{RootCAs: roots}})
	},
}

func main() {
	if api == "serve-http2" {
		serveHTTP2()
		return
	}
	for _, name := range os.Args[2:] {
		start, result := time.Now(), ""
		if name == "outside-a-call" {
			result = cases["nap"]()
		} else {
			result = tfplugin6.Serve(cases[name])
		}
		json.NewEncoder(os.Stdout).Encode(map[string]any{"result": result, "seconds": time.Since(start).Seconds()})
	}
}
