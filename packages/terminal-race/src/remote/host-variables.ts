// Some commands, such as bwrap, hand their own environment on to the far side.

/** What ssh, docker, podman and kubectl need to find their way. None holds a secret. */
const FOR_THE_COMMAND =
  /^(?:PATH|HOME|USER|LOGNAME|SSH_AUTH_SOCK|KUBECONFIG|AWS_(?:PROFILE|REGION)|XDG_(?:RUNTIME_DIR|CONFIG_HOME)|(?:DOCKER|CONTAINER)_(?:HOST|CONTEXT|CONNECTION|CONFIG|CERT_PATH|TLS_VERIFY))$/;
/** If this arrives, so have the variables that it lists. */
const LIST = "ELBOWROOM_HOST_VARIABLES";

/** The environment of the command that carries the link. */
export function commandEnvironment(
  added: Record<string, string | undefined> = {},
): NodeJS.ProcessEnv {
  const own = Object.entries(process.env).filter(([name]) => FOR_THE_COMMAND.test(name));
  return { ...Object.fromEntries(own), [LIST]: JSON.stringify(own), ...added };
}

/** On the far side. A PATH that came along stays, since no program could be found without one. */
export function dropHostVariables(): void {
  const arrived: [string, string][] = JSON.parse(process.env[LIST] ?? "[]");
  delete process.env[LIST];
  for (const [name, value] of arrived) {
    if (name !== "PATH" && process.env[name] === value) delete process.env[name];
  }
}
