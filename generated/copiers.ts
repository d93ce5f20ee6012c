// Written by `npm run codegen`. Change schema/ or codegen/, not this file.
type JsonObject = Record<string, unknown>;

export type Visit<Context> = (given: JsonObject, visitor: Visitor<Context>, context: Context) => unknown;

/** What makes the copy of each value that is not copied as it is. */
export interface Visitor<Context> {
  messages: Record<keyof typeof copiers, Visit<Context>>;
  /** For enums and timestamps, by type. Where one gives undefined, the value stays. */
  scalars: Record<string, (value: unknown) => unknown>;
}

/** Says whether to leave out a key that is not one of the type's fields. */
export type Omits = (key: string, value: unknown, given: JsonObject) => boolean;

type Copier = <Context>(given: JsonObject, visitor: Visitor<Context>, context: Context, omits?: Omits) => JsonObject;

function one<Context>(value: unknown, visit: Visit<Context>, visitor: Visitor<Context>, context: Context): unknown {
  const isObject = typeof value === "object" && value !== null && !Array.isArray(value);
  return isObject ? visit(value as JsonObject, visitor, context) : value;
}

function each<Context>(value: unknown, visit: Visit<Context>, visitor: Visitor<Context>, context: Context): unknown {
  return Array.isArray(value) ? value.map((item) => one(item, visit, visitor, context)) : value;
}

export const copiers: Record<"Artifact" | "AuthenticationInfo" | "ListTaskPushNotificationConfigsResponse" | "ListTasksRequest" | "ListTasksResponse" | "Message" | "Part" | "SendMessageConfiguration" | "SendMessageRequest" | "SendMessageResponse" | "StreamResponse" | "Task" | "TaskArtifactUpdateEvent" | "TaskPushNotificationConfig" | "TaskStatus" | "TaskStatusUpdateEvent", Copier> = {
  Artifact(given, visitor, context, omits) {
    const copy: JsonObject = {};
    for (const key in given) {
      const value = given[key];
      if (value !== undefined) switch (key) {
        case "artifactId": copy.artifactId = value; break;
        case "name": copy.name = value; break;
        case "description": copy.description = value; break;
        case "parts": copy.parts = each(value, visitor.messages.Part, visitor, context); break;
        case "metadata": copy.metadata = value; break;
        case "extensions": copy.extensions = value; break;
        default: if (key !== "__proto__" && !omits?.(key, value, given)) copy[key] = value;
      }
    }
    return copy;
  },
  AuthenticationInfo(given, visitor, context, omits) {
    const copy: JsonObject = {};
    for (const key in given) {
      const value = given[key];
      if (value !== undefined) switch (key) {
        default: if (key !== "__proto__" && !omits?.(key, value, given)) copy[key] = value;
      }
    }
    return copy;
  },
  ListTaskPushNotificationConfigsResponse(given, visitor, context, omits) {
    const copy: JsonObject = {};
    for (const key in given) {
      const value = given[key];
      if (value !== undefined) switch (key) {
        case "configs": copy.configs = each(value, visitor.messages.TaskPushNotificationConfig, visitor, context); break;
        default: if (key !== "__proto__" && !omits?.(key, value, given)) copy[key] = value;
      }
    }
    return copy;
  },
  ListTasksRequest(given, visitor, context, omits) {
    const copy: JsonObject = {};
    for (const key in given) {
      const value = given[key];
      if (value !== undefined) switch (key) {
        case "contextId": copy.contextId = value; break;
        case "status": copy.status = visitor.scalars.TaskState?.(value) ?? value; break;
        case "statusTimestampAfter": copy.statusTimestampAfter = visitor.scalars.Timestamp?.(value) ?? value; break;
        case "status_timestamp_after": copy.status_timestamp_after = visitor.scalars.Timestamp?.(value) ?? value; break;
        default: if (key !== "__proto__" && !omits?.(key, value, given)) copy[key] = value;
      }
    }
    return copy;
  },
  ListTasksResponse(given, visitor, context, omits) {
    const copy: JsonObject = {};
    for (const key in given) {
      const value = given[key];
      if (value !== undefined) switch (key) {
        case "tasks": copy.tasks = each(value, visitor.messages.Task, visitor, context); break;
        default: if (key !== "__proto__" && !omits?.(key, value, given)) copy[key] = value;
      }
    }
    return copy;
  },
  Message(given, visitor, context, omits) {
    const copy: JsonObject = {};
    for (const key in given) {
      const value = given[key];
      if (value !== undefined) switch (key) {
        case "messageId": copy.messageId = value; break;
        case "contextId": copy.contextId = value; break;
        case "taskId": copy.taskId = value; break;
        case "role": copy.role = visitor.scalars.Role?.(value) ?? value; break;
        case "parts": copy.parts = each(value, visitor.messages.Part, visitor, context); break;
        case "metadata": copy.metadata = value; break;
        case "extensions": copy.extensions = value; break;
        case "referenceTaskIds": copy.referenceTaskIds = value; break;
        default: if (key !== "__proto__" && !omits?.(key, value, given)) copy[key] = value;
      }
    }
    return copy;
  },
  Part(given, visitor, context, omits) {
    const copy: JsonObject = {};
    for (const key in given) {
      const value = given[key];
      if (value !== undefined) switch (key) {
        case "text": copy.text = value; break;
        case "raw": copy.raw = value; break;
        case "url": copy.url = value; break;
        case "data": copy.data = value; break;
        case "metadata": copy.metadata = value; break;
        case "filename": copy.filename = value; break;
        case "mediaType": copy.mediaType = value; break;
        default: if (key !== "__proto__" && !omits?.(key, value, given)) copy[key] = value;
      }
    }
    return copy;
  },
  SendMessageConfiguration(given, visitor, context, omits) {
    const copy: JsonObject = {};
    for (const key in given) {
      const value = given[key];
      if (value !== undefined) switch (key) {
        case "taskPushNotificationConfig": copy.taskPushNotificationConfig = one(value, visitor.messages.TaskPushNotificationConfig, visitor, context); break;
        case "task_push_notification_config": copy.task_push_notification_config = one(value, visitor.messages.TaskPushNotificationConfig, visitor, context); break;
        default: if (key !== "__proto__" && !omits?.(key, value, given)) copy[key] = value;
      }
    }
    return copy;
  },
  SendMessageRequest(given, visitor, context, omits) {
    const copy: JsonObject = {};
    for (const key in given) {
      const value = given[key];
      if (value !== undefined) switch (key) {
        case "message": copy.message = one(value, visitor.messages.Message, visitor, context); break;
        case "configuration": copy.configuration = one(value, visitor.messages.SendMessageConfiguration, visitor, context); break;
        case "metadata": copy.metadata = value; break;
        default: if (key !== "__proto__" && !omits?.(key, value, given)) copy[key] = value;
      }
    }
    return copy;
  },
  SendMessageResponse(given, visitor, context, omits) {
    const copy: JsonObject = {};
    for (const key in given) {
      const value = given[key];
      if (value !== undefined) switch (key) {
        case "task": copy.task = one(value, visitor.messages.Task, visitor, context); break;
        case "message": copy.message = one(value, visitor.messages.Message, visitor, context); break;
        default: if (key !== "__proto__" && !omits?.(key, value, given)) copy[key] = value;
      }
    }
    return copy;
  },
  StreamResponse(given, visitor, context, omits) {
    const copy: JsonObject = {};
    for (const key in given) {
      const value = given[key];
      if (value !== undefined) switch (key) {
        case "task": copy.task = one(value, visitor.messages.Task, visitor, context); break;
        case "message": copy.message = one(value, visitor.messages.Message, visitor, context); break;
        case "statusUpdate": copy.statusUpdate = one(value, visitor.messages.TaskStatusUpdateEvent, visitor, context); break;
        case "status_update": copy.status_update = one(value, visitor.messages.TaskStatusUpdateEvent, visitor, context); break;
        case "artifactUpdate": copy.artifactUpdate = one(value, visitor.messages.TaskArtifactUpdateEvent, visitor, context); break;
        case "artifact_update": copy.artifact_update = one(value, visitor.messages.TaskArtifactUpdateEvent, visitor, context); break;
        default: if (key !== "__proto__" && !omits?.(key, value, given)) copy[key] = value;
      }
    }
    return copy;
  },
  Task(given, visitor, context, omits) {
    const copy: JsonObject = {};
    for (const key in given) {
      const value = given[key];
      if (value !== undefined) switch (key) {
        case "id": copy.id = value; break;
        case "contextId": copy.contextId = value; break;
        case "status": copy.status = one(value, visitor.messages.TaskStatus, visitor, context); break;
        case "artifacts": copy.artifacts = each(value, visitor.messages.Artifact, visitor, context); break;
        case "history": copy.history = each(value, visitor.messages.Message, visitor, context); break;
        case "metadata": copy.metadata = value; break;
        default: if (key !== "__proto__" && !omits?.(key, value, given)) copy[key] = value;
      }
    }
    return copy;
  },
  TaskArtifactUpdateEvent(given, visitor, context, omits) {
    const copy: JsonObject = {};
    for (const key in given) {
      const value = given[key];
      if (value !== undefined) switch (key) {
        case "taskId": copy.taskId = value; break;
        case "contextId": copy.contextId = value; break;
        case "artifact": copy.artifact = one(value, visitor.messages.Artifact, visitor, context); break;
        case "append": copy.append = value; break;
        case "lastChunk": copy.lastChunk = value; break;
        case "metadata": copy.metadata = value; break;
        default: if (key !== "__proto__" && !omits?.(key, value, given)) copy[key] = value;
      }
    }
    return copy;
  },
  TaskPushNotificationConfig(given, visitor, context, omits) {
    const copy: JsonObject = {};
    for (const key in given) {
      const value = given[key];
      if (value !== undefined) switch (key) {
        case "id": copy.id = value; break;
        case "taskId": copy.taskId = value; break;
        case "url": copy.url = value; break;
        case "authentication": copy.authentication = one(value, visitor.messages.AuthenticationInfo, visitor, context); break;
        default: if (key !== "__proto__" && !omits?.(key, value, given)) copy[key] = value;
      }
    }
    return copy;
  },
  TaskStatus(given, visitor, context, omits) {
    const copy: JsonObject = {};
    for (const key in given) {
      const value = given[key];
      if (value !== undefined) switch (key) {
        case "state": copy.state = visitor.scalars.TaskState?.(value) ?? value; break;
        case "message": copy.message = one(value, visitor.messages.Message, visitor, context); break;
        case "timestamp": copy.timestamp = visitor.scalars.Timestamp?.(value) ?? value; break;
        default: if (key !== "__proto__" && !omits?.(key, value, given)) copy[key] = value;
      }
    }
    return copy;
  },
  TaskStatusUpdateEvent(given, visitor, context, omits) {
    const copy: JsonObject = {};
    for (const key in given) {
      const value = given[key];
      if (value !== undefined) switch (key) {
        case "taskId": copy.taskId = value; break;
        case "contextId": copy.contextId = value; break;
        case "status": copy.status = one(value, visitor.messages.TaskStatus, visitor, context); break;
        case "metadata": copy.metadata = value; break;
        default: if (key !== "__proto__" && !omits?.(key, value, given)) copy[key] = value;
      }
    }
    return copy;
  },
};
