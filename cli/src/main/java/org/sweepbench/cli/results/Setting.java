package org.sweepbench.cli.results;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Where and how something was measured. Timings are compared only within one setting.
 *
 * @param machine null if no {@code run.json} tells
 * @param origin what tells machines apart: the machine's id, or else the file, since unknown machines may differ
 */
public record Setting(
        RunFacts.@Nullable Machine machine,
        String origin,
        String jvm,
        List<String> jvmArgs,
        String commit,
        String seed) {
    public String describeMachine() {
        return machine == null ? "an unknown machine" : machine.toString();
    }
}
