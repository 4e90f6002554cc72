package cloud

// Connection carries one VLAN on the virtual circuit of each port.
type Connection struct {
	ID    string `json:"id"`
	Name  string `json:"name"`
	Type  string `json:"type"`
	Ports []struct {
		Circuit Circuit `json:"virtual_circuit"`
	} `json:"ports"`
}

// Circuit has a nil VLAN while it is unused.
type Circuit struct {
	ID   string `json:"id"`
	VLAN *int   `json:"vlan"`
}

// InstanceGroup keeps its external IPs by interface name.
type InstanceGroup struct {
	ID          string                `json:"id,omitempty"`
	Name        string                `json:"name"`
	Zones       []string              `json:"zones"`
	ExternalIPs map[string]ExternalIP `json:"stateful_external_ips"`
}

// ExternalIP says what becomes of an address when its instance is deleted.
type ExternalIP struct {
	DeleteRule string `json:"delete_rule"`
}

// Server is "starting" or "stopping" for a while before it is "running" or "stopped".
type Server struct {
	ID     string `json:"id"`
	Name   string `json:"name"`
	Status string `json:"status"`
}
