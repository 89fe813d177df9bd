// Only a test that hangs should meet this limit, however busy the machine is.
jest.setTimeout(180_000);
