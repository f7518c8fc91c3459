/** Only here may a provider be reached without TLS, which would otherwise show the client's secret to the network. */
export const isLoopback = ({ hostname }: URL): boolean => /^(localhost|127(\.\d+){3}|\[::1\])$/.test(hostname)
