package org.sweepbench.results;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Where and how something was measured. Timings are compared only within one setting.
 *
 * @param machine null if no {@code run.json} tells
 * @param origin what tells machines apart: the machine's id, or else the file, since unknown machines may differ
 * @param inputs {@link RunFacts#inputs}, or empty
 */
public record Setting(
        RunFacts.@Nullable Machine machine,
        String origin,
        String jvm,
        List<String> jvmArgs,
        String commit,
        String seed,
        String inputs) {
    public String describeMachine() {
        return machine == null ? "an unknown machine" : machine.toString();
    }

    /** For a text that names several machines, which may be of one make. */
    public String identifyMachine() {
        return describeMachine() + (machine == null ? "" : ", id " + machine.id());
    }
}
