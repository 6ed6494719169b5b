// The tree and the inputs of trees.c, in Mistreevous.
// Usage: node trees.cjs MODULE AGENTS STEPS
// Prints the work done, and the nanoseconds of processor time that a tick takes in the median step.
"use strict";

const { BehaviourTree, State } = require(process.argv[2]);
const [agentCount, stepCount] = process.argv.slice(3).map(Number);

// Its selector is not reactive, so each branch has a guard that gives way to the earlier ones.
// Its root starts over when it is stepped again, and so stands for the repeat.
const definition = `root {
  selector {
    sequence while(IsFirst) {
      action [Wait, 0, 12]
      action [Work, 1]
      action [Wait, 0, 6]
    }
    sequence while(IsSecond) {
      parallel {
        action [Wait, 0, 9]
        action [Wait, 1, 15]
      }
      action [Work, 2]
    }
    sequence while(IsThird) {
      action [Wait, 0, 18]
      action [Work, 3]
    }
    sequence while(IsNone) {
      action [Wait, 0, 15]
      action [Work, 4]
      sequence {
        action [Wait, 0, 24]
        action [Work, 5]
      }
    }
  }
}`;

class Ticker {
  inputs = [0, 0, 0];
  waited = [0, 0];
  branch = -1;
  work = 0;
  tree = new BehaviourTree(definition, this);

  // A wait that is cut short is not told, so the clocks go back whenever the branch changes.
  isIn(branch) {
    const [first, second, third] = this.inputs;
    const wanted = first >= 90 ? 0 : second >= 80 ? 1 : third >= 70 ? 2 : 3;

    if (wanted !== this.branch) this.waited.fill(0);
    this.branch = wanted;
    return wanted === branch;
  }

  IsFirst() { return this.isIn(0); }
  IsSecond() { return this.isIn(1); }
  IsThird() { return this.isIn(2); }
  IsNone() { return this.isIn(3); }

  Wait(clock, steps) {
    if (this.waited[clock]++ < steps) return State.RUNNING;
    this.waited[clock] = 0;
    return State.SUCCEEDED;
  }

  Work(amount) {
    this.work += amount;
    return State.SUCCEEDED;
  }

  tick() {
    this.tree.step();
    if (!this.tree.isRunning()) this.tree.step();
  }
}

function getInput(agent, input, step) {
  const period = 200 + 70 * input;
  const headStart = Math.imul(agent, 2654435761) >>> (8 + input);

  return Math.floor((((step + headStart) % period) * 100) / period);
}

const tickers = Array.from({ length: agentCount }, () => new Ticker());
const times = [];

for (let step = 0; step < stepCount; step++) {
  tickers.forEach((ticker, agent) => {
    for (let input = 0; input < 3; input++) ticker.inputs[input] = getInput(agent, input, step);
  });
  const began = process.cpuUsage();

  for (const ticker of tickers) ticker.tick();
  const { user, system } = process.cpuUsage(began);
  times.push(((user + system) * 1000) / agentCount);
}
times.sort((a, b) => a - b);
console.log(tickers.reduce((sum, ticker) => sum + ticker.work, 0), times[stepCount >> 1]);
