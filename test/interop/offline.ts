/** The environment in which no framework calls its maker. Some read it as they load, so it is set before any import. */
export const OFFLINE = {
  MASTRA_TELEMETRY_DISABLED: "1",
  MASTRA_OFFLINE: "1",
  // Outside production, VoltAgent downloads a list of models as it loads.
  NODE_ENV: "production",
  VOLTAGENT_PUBLIC_KEY: "",
  VOLTAGENT_SECRET_KEY: "",
  OPENAI_AGENTS_DISABLE_TRACING: "1",
  LANGSMITH_TRACING: "false",
  LANGSMITH_TRACING_V2: "false",
  LANGCHAIN_TRACING: "",
  LANGCHAIN_TRACING_V2: "false",
  // ADK and Strands export traces only to these.
  OTEL_EXPORTER_OTLP_ENDPOINT: "",
  OTEL_EXPORTER_OTLP_TRACES_ENDPOINT: "",
  OTEL_EXPORTER_OTLP_METRICS_ENDPOINT: "",
  OTEL_EXPORTER_OTLP_LOGS_ENDPOINT: "",
};
