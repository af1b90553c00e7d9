import type { SyntaxFault } from './parse-module';

/** The name by which a compiled module reaches the built-in engine's loader. */
export const MODULE_HANDLE = '__module';
/** The variable that holds a default export with no name of its own. */
export const DEFAULT_BINDING = '__default';

/** `imported` is null for the whole namespace. */
export interface Binding {
  name: string;
  imported: string | null;
}

export interface ModuleRequest {
  specifier: string;
  line: number;
  asJson: boolean;
  imports: Binding[];
  reexports: Binding[];
  reexportsAll: boolean;
}

export interface EsModule {
  kind: 'module';
  /** The source with its import and export syntax taken out. No line has moved. */
  body: string;
  requests: ModuleRequest[];
  /** The local variable behind each exported name. */
  locals: Record<string, string>;
}

export type CompiledModule =
  EsModule | { kind: 'commonjs'; body: string } | { kind: 'fault'; fault: SyntaxFault };
