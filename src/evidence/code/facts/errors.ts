const ERROR_CLASS = /^(?:[A-Z]\w*)?(?:Error|Exception)$/;
const ERROR_CONSTANT = /^[eE]rr[A-Z]\w*$/;
const ERROR_VALUE =
  /(?:(?:^|\.)(?:err|error|exception|exc|exc_?info)\d?|Err)(?:$|\.(?:message|Error|value|name|type|get(?:Message|Cause)))/;

/** `TokenError`, `IOException`. */
export function isErrorClass(name: string): boolean {
  return ERROR_CLASS.test(name);
}

/** By the languages' conventions: an error's class, or a Go constant such as `ErrNotFound`. */
export function isErrorName(name: string): boolean {
  return isErrorClass(name) || ERROR_CONSTANT.test(name);
}

/** The expression is an error or a part of one: `err`, `gotErr`, `error.message`. */
export function holdsError(expression: string): boolean {
  return ERROR_VALUE.test(expression);
}
