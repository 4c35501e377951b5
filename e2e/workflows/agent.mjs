// An agent that does jobs through any MCP server's `call`, which gives a result's text and throws on an error result.

/** `click('button "Save"')` and the like take a selector, and wait for it as an agent that looks again would. */
export function agentOn(call) {
  const patiently = async (tool, input) => {
    for (let tries = 1; ; tries++) {
      try {
        if (process.env.VERBOSE) console.error(`> ${tool} ${JSON.stringify(input)}`);
        return await call(tool, input);
      } catch (error) {
        if (
          tries === 5 ||
          (!/not_found|not_visible|covered|stale_ref/.test(error.message) && tool !== 'browser_navigate')
        )
          throw error;
      }
    }
  };
  return {
    call,
    open: (url) => patiently('browser_navigate', { url }),
    click: (target, more) => patiently('browser_click', { target, ...more }),
    type: (target, text, more) => patiently('browser_type', { target, text, ...more }),
    select: (target, value) => patiently('browser_select_option', { target, values: [value] }),
    drag: (startTarget, endTarget, more) => patiently('browser_drag', { startTarget, endTarget, ...more }),
    press: (key) => call('browser_press_key', { key }),
    wait: (text) => call('browser_wait_for', { text }),
    propose: (name, variables) => call('site_propose', { kind: 'workflow', name, goal: name, variables }),
    /** Resolves with the result's text, and whether the run went to its end. */
    run: (name, values) =>
      call('site_run', { name, values }).then(
        (text) => ({ finished: true, text }),
        ({ message }) => ({ finished: false, text: message }),
      ),
  };
}
