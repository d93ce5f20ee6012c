import type { Artifact, Message, Part, StreamResponse, Task, TaskState } from "typed-a2a";

const ids = { taskId: "t", contextId: "c" };
const token = (index: number): Part => ({ text: `word${index} ` });
const said = (messageId: string, part: Part): Message => ({ messageId, ...ids, role: "ROLE_AGENT", parts: [part] });
const status = (state: TaskState, message?: Message): StreamResponse => ({
  statusUpdate: { ...ids, status: { state, message } },
});
const working = (message: Message): StreamResponse => status("TASK_STATE_WORKING", message);
const chunk = (index: number, metadata?: Record<string, number>): StreamResponse => ({
  artifactUpdate: {
    ...ids,
    artifact: { artifactId: "a", parts: [token(index)], metadata },
    append: index > 0,
    metadata,
  },
});
const history: Message[] = [{ messageId: "question", ...ids, role: "ROLE_USER", parts: [{ text: "Go on." }] }];
const start: Task = { id: "t", contextId: "c", status: { state: "TASK_STATE_WORKING" }, history };
/** It lacks nearly all that came before it, as one from a store that lags does. */
const shortSnapshot = (artifacts?: Artifact[]): StreamResponse => ({ task: { ...start, artifacts } });

/** Ways in which agents send a long answer, each as the events for one piece of it. */
const PIECES = {
  chunks: (index) => [chunk(index)],
  metadata: (index) => [chunk(index, { [`key${index}`]: index })],
  statusTokens: (index) => [working(said(`m${index}`, token(index)))],
  messageTokens: (index) => [{ message: said("m", token(index)) }],
  dataStatuses: (index) => [working(said("m", { data: { index } }))],
  dataMessages: (index) => [{ message: said("m", { data: { index } }) }],
  statusesAndSnapshots: (index) => [working(said(`m${index}`, token(index))), shortSnapshot()],
  chunksAndSnapshots: (index) => [chunk(index), shortSnapshot([{ artifactId: "a", parts: [token(0)] }])],
} satisfies Record<string, (index: number) => StreamResponse[]>;

export type Shape = keyof typeof PIECES;

export const isShape = (name: string): name is Shape => Object.hasOwn(PIECES, name);

export function eventsOf(shape: Shape, pieces: number): StreamResponse[] {
  const body = Array.from({ length: pieces }, (_, index): StreamResponse[] => PIECES[shape](index)).flat();
  return [{ task: start }, ...body, status("TASK_STATE_COMPLETED")];
}
