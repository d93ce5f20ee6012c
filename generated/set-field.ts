// Written by `npm run codegen`. Change schema/ or codegen/, not this file.
/** `object[key] = value`. V8 adds a property about twice as fast where the code has its name. */
export function setField(object: Record<string, unknown>, key: string, value: unknown): void {
  switch (key) {
    case "task": object.task = value; break;
    case "message": object.message = value; break;
    case "statusUpdate": object.statusUpdate = value; break;
    case "artifactUpdate": object.artifactUpdate = value; break;
    case "id": object.id = value; break;
    case "contextId": object.contextId = value; break;
    case "status": object.status = value; break;
    case "artifacts": object.artifacts = value; break;
    case "history": object.history = value; break;
    case "metadata": object.metadata = value; break;
    case "messageId": object.messageId = value; break;
    case "taskId": object.taskId = value; break;
    case "role": object.role = value; break;
    case "parts": object.parts = value; break;
    case "extensions": object.extensions = value; break;
    case "referenceTaskIds": object.referenceTaskIds = value; break;
    case "artifact": object.artifact = value; break;
    case "append": object.append = value; break;
    case "lastChunk": object.lastChunk = value; break;
    case "state": object.state = value; break;
    case "timestamp": object.timestamp = value; break;
    case "artifactId": object.artifactId = value; break;
    case "name": object.name = value; break;
    case "description": object.description = value; break;
    case "text": object.text = value; break;
    case "raw": object.raw = value; break;
    case "url": object.url = value; break;
    case "data": object.data = value; break;
    case "filename": object.filename = value; break;
    case "mediaType": object.mediaType = value; break;
    default: object[key] = value;
  }
}
