// What the engine needs of one tab. Frames are numbered by the driver, and the top one is 0.

import type { WireRequest } from '@sitelore/gates';
import type { UploadFile } from '@sitelore/protocol';
import type { Answer } from '@sitelore/recorder';
import type { Emitter } from 'nanoevents';
import type { Device } from './device.js';

export interface NavigationEvent {
  type: 'started' | 'committed' | 'same-document' | 'failed';
  frameId: number;
  url: string;
  /** Why it failed, or why an error page was committed. `ABORTED` in it means that the old page stays. */
  error?: string;
}

export interface Dialog {
  type: string;
  message: string;
  url: string;
  defaultPrompt?: string;
}

export interface FileChooser {
  /** Tells this input from others. */
  id: string;
  multiple: boolean;
  /** Of the input's own frame, which is who receives the files. */
  url(): Promise<string>;
  /** `read` gives a file's bytes in base64, for a browser that cannot read its path. */
  give(files: UploadFile[], read: (file: UploadFile) => Promise<string>): Promise<void>;
}

export interface SentRequest {
  id: string;
  url: string;
  method: string;
  /** As the DevTools protocol names it: Document, Fetch, Script and so on. */
  type: string;
  /** The document that sent it. */
  from: string;
  body?: string;
  isRedirect: boolean;
  /** Its end will not be told, as for a worker's script. */
  isUnfollowed?: boolean;
}

/** A request that waits until it is released, dropped or answered. */
export interface PausedRequest extends WireRequest {
  id: string;
  /** It loads a tab's top frame. */
  isTop: boolean;
  /** It follows from one that was released. */
  isRedirect: boolean;
  /** `worker` is one that other tabs share. `frame` is a frame of another site. */
  sender: 'page' | 'frame' | 'worker';
  /** Resolves with false if the page had given up on it. `pastCache` is for a read, and a driver may ignore it. */
  release(options?: { pastCache: boolean }): Promise<boolean>;
  /** A form's page stays as it was, unless it is to look like a failure of the network. */
  drop(isFailure?: boolean): Promise<void>;
  /** Asked before `release`. Resolves with the site's answer, if the request is then sent. */
  answered?(): Promise<Answer>;
  answer?(status: number, headers: { name: string; value: string }[], base64: string): Promise<void>;
}

export interface PageEvents {
  navigation(event: NavigationEvent): void;
  /** Undefined when it closes. */
  dialog(dialog: Dialog | undefined): void;
  fileChooser(chooser: FileChooser): void;
  download(url: string, suggestedFilename: string): void;
  request(request: SentRequest): void;
  response(response: { id: string; url: string; type: string; status: number; retryAfter?: string }): void;
  requestEnded(id: string): void;
  paused(request: PausedRequest): void;
  /** A WebSocket has opened, or a message has been sent over one. */
  socket(event: 'opened' | 'sent'): void;
  /** What the page script has sent unasked. */
  notice(notice: unknown, frameId: number): void;
  crashed(): void;
  /** The DevTools connection has been taken away. */
  detached(): void;
}

export interface Frames {
  /** `absent`: no page script is there. `lost`: its document went away before it answered. */
  send(frameId: number, message: unknown): Promise<{ answer: unknown } | 'absent' | 'lost'>;
  /** Starts one of page-dom's scripts where the page cannot reach it. */
  inject(frameId: number, script?: 'survey'): Promise<void>;
  /** Runs a function beside that script, in the top frame. It is sent as text, so it can import nothing. */
  run<Args extends unknown[]>(work: (...args: Args) => unknown, ...args: Args): Promise<unknown>;
  childrenOf(frameId: number): Promise<number[]>;
  urls(): Promise<string[]>;
}

export interface Area {
  x: number;
  y: number;
  width: number;
  height: number;
}

export interface Layout {
  content: Pick<Area, 'width' | 'height'>;
  view: Area;
  zoom: number;
}

export interface PictureRequest {
  format: 'png' | 'jpeg' | 'webp';
  quality?: number;
  /** In the page's own pixels, from its top left corner. */
  area: Area;
  /** Of the picture's pixels to the screen's. */
  scale: number;
  zoom: number;
  pixelRatio: number;
  beyondViewport?: boolean;
}

/** What code returned, or what it threw. */
export type Evaluated = { value?: unknown; description?: string } | { thrown: string };

/** For `Network.enable`: events, but no bodies. */
export const UNBUFFERED = { maxTotalBufferSize: 0, maxResourceBufferSize: 0, maxPostDataSize: 2048 };

/** The raw DevTools protocol, for diagnostics, mocks and the crawl. */
export interface Devtools {
  /** Commands that are in force, and that a new frame is sent too. */
  keep(method: string, params?: object): Promise<void>;
  undo(kept: string, method: string, params?: object): Promise<void>;
  send(method: string, params?: object, sessionId?: string): Promise<unknown>;
  /** Sends to the page and to every frame in another process. */
  broadcast(method: string, params?: object): Promise<void>;
  /** Events that do not fit the schema are passed over. Returns a function that stops listening. */
  on<Event>(
    method: string,
    schema: { safeParse(params: unknown): { success: true; data: Event } | { success: false } },
    listener: (event: Event, sessionId: string | undefined) => unknown,
  ): () => void;
}

/** What a driver may lack, always or in one tab. */
export type Ability =
  | 'code'
  | 'devtools'
  | 'dialogs'
  /** It tells of each as it begins. */
  | 'downloads'
  /** It pauses the first request of a window that the tab opens. */
  | 'newWindows'
  | 'pdf'
  | 'pictures'
  /** It tells of them, and pauses them. */
  | 'requests'
  /** It tells of each message, and not only that a socket is open. */
  | 'sockets'
  | 'uploads';

export interface PageDriver {
  readonly events: Emitter<PageEvents>;
  readonly frames: Frames;
  /** The browser's own input. Without it, the page script makes the events. */
  readonly input: Device | undefined;
  readonly devtools?: Devtools;
  /** Called before each call, and never fails: what cannot be had then shows in `can`. */
  attach(): Promise<void>;
  can(ability: Ability): boolean;
  /** What to tell the agent of the action that has just ended. Throws if the browser has undone it. */
  remarkOn?(action: { hadEffect: boolean }): string | undefined;
  /** Said once in each action that falls back on synthetic input, however that action ends. */
  readonly syntheticRemark?: string;

  /** `writes` are all that a page or a script could write with. Each is told of as `paused`. */
  pauseRequests(which: 'all' | 'writes' | 'none'): Promise<void>;
  /** Drops a request that an earlier engine left paused. Resolves with whether it was still there. */
  dropPaused?(id: string): Promise<boolean>;

  /** Resolves when the browser has taken the request, or knows how it ends. */
  load(url: string): Promise<{ errorText?: string; isDownload?: boolean }>;
  /** The entry before this one, with its URL if the browser tells it. */
  previous(): Promise<{ url?: string; go(): Promise<void> } | undefined>;
  /** It must not send a form again unasked. */
  reload(): Promise<void>;
  stopLoading(): Promise<void>;
  answerDialog(accept: boolean, text?: string): Promise<void>;
  /** While it is on, a file chooser is told of instead of opening. Input may follow once it resolves. */
  interceptFileChooser?(isOn: boolean): Promise<void>;
  /** While it is on, a page that prints as it loads opens no preview. It costs nothing if it is so already. */
  markAsAgents?(isOn: boolean): void;

  /** Where a driver has none, the page is asked. */
  layout?(): Promise<Layout>;
  /** In base64, as is a PDF. */
  screenshot(request: PictureRequest): Promise<string>;
  pdf(options: { landscape?: boolean }): Promise<string>;
  /** Calls a function in the page's world, with as `this` the element that the page script holds under `token`. Undefined if that has gone. */
  evaluate(declaration: string, element?: { frameId: number; token: string }): Promise<Evaluated | undefined>;
  /** A style that the page can neither read nor override. It goes with its document. */
  setStyle?(css: string, isOn: boolean): Promise<void>;
}
