/** A valid value for each `format`. Hosts and addresses are those reserved for examples. */
export const VALID: ReadonlyMap<string, string> = new Map(
  Object.entries({
    email: 'qa.tester+tag@example.com',
    uri: 'https://example.com/path?q=1',
    url: 'https://example.com/path?q=1',
    date: '2028-02-29',
    'date-time': '2028-02-29T13:45:00Z',
    uuid: '3f2b8c1e-6d4a-4f7b-9c35-0a1e5d7b2c48',
    ipv4: '192.0.2.10',
    hostname: 'host.example.com',
    password: 'Maple-river-42!x',
    byte: 'UUEgc2FtcGxl',
    binary: '<a small file>',
    time: '13:45:00Z',
    duration: 'PT15M',
    ipv6: '2001:db8::10',
    int64: '1',
    int32: '1',
  }),
);
