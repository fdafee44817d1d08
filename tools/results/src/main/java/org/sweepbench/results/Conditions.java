package org.sweepbench.results;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.sweepbench.platform.message.Text;

/**
 * Where and how something was measured. Timings are compared only under the same conditions.
 *
 * @param machine null if no {@code run.json} tells
 * @param origin what tells machines apart: the machine's id, or else the file, since unknown machines may differ
 * @param build what tells its code from other code, or empty if no {@code run.json} tells
 * @param inputs {@link RunFacts#inputs}, or empty
 */
public record Conditions(
        RunFacts.@Nullable Machine machine,
        String origin,
        String jvm,
        List<String> jvmArgs,
        String commit,
        String build,
        String seed,
        String inputs,
        Harness harness) {
    /** JMH's options that change what a score means. */
    public record Harness(String mode, int threads, int batchSize) {
        public static final Harness USUAL = new Harness("avgt", 1, 1);

        @Override
        public String toString() {
            return "mode " + mode + ", " + Text.count(threads, "thread") + ", batch size " + batchSize;
        }
    }

    public Conditions with(String otherJvm, List<String> otherArgs, String otherSeed, Harness otherHarness) {
        return new Conditions(machine, origin, otherJvm, otherArgs, commit, build, otherSeed, inputs, otherHarness);
    }

    public String describeMachine() {
        return machine == null ? "an unknown machine" : machine.toString();
    }

    /** For a text that names several machines, which may be of one make. */
    public String identifyMachine() {
        return describeMachine() + (machine == null ? "" : ", id " + machine.id());
    }

    public String describeFlags() {
        return jvmArgs.isEmpty() ? "none" : shownFlags();
    }

    /** Plain JMH and earlier releases recorded whole flags, so they are cut here too. */
    public String shownFlags() {
        return jvmArgs.stream().map(Privacy::shownFlag).collect(Collectors.joining(" "));
    }

    /** Whether the two are known to have run the same classes on the same boards, with the same JVM and flags. */
    public boolean hasSameCodeAs(Conditions other) {
        return !build.isEmpty()
                && List.of(build, jvm, jvmArgs, seed, inputs)
                        .equals(List.of(other.build, other.jvm, other.jvmArgs, other.seed, other.inputs));
    }

    /** What would spoil a comparison with a later run. */
    public List<String> warningsAbout(Conditions after) {
        List<String> warnings = new ArrayList<>();
        if (machine == null || after.machine == null) {
            warnings.add("a run has no run.json beside it, so its machine is unknown and may differ");
        } else if (!machine.equals(after.machine)) {
            warnings.add(
                    "the machines differ: " + identifyMachine() + " before, " + after.identifyMachine() + " after");
        }
        if (!jvm.equals(after.jvm) || !jvmArgs.equals(after.jvmArgs)) {
            warnings.add("the JVMs or their flags differ: " + jvm + " with " + describeFlags() + " before, " + after.jvm
                    + " with " + after.describeFlags() + " after");
        }
        if (!inputs.equals(after.inputs)) {
            warnings.add("your own board or solutions differ between the runs");
        }
        if (!seed.equals(after.seed)) {
            warnings.add("the seeds differ, and so do the random boards");
        }
        return warnings;
    }

    /** The name and the value here of each thing in which the parts of a report differ. */
    public Map<String, String> distinctionsAmong(List<Results> parts) {
        Map<String, String> distinctions = new LinkedHashMap<>();
        traits().forEach((trait, value) -> {
            if (parts.stream()
                    .anyMatch(part -> !value.equals(part.conditions().traits().get(trait)))) {
                distinctions.put(trait, trait.equals("flags") ? describeFlags() : value);
            }
        });
        return distinctions;
    }

    /** The same in words, such as "flags -XX:+UseSerialGC; seed 2". */
    public String describeAmong(List<Results> parts) {
        return distinctionsAmong(parts).entrySet().stream()
                .map(trait -> trait.getKey() + " " + trait.getValue())
                .collect(Collectors.joining("; "));
    }

    private Map<String, String> traits() {
        Map<String, String> traits = new LinkedHashMap<>();
        traits.put("machine", identifyMachine());
        traits.put("JVM", jvm);
        traits.put("flags", jvmArgs.toString());
        traits.put("commit", commit);
        traits.put("build", build.isEmpty() ? "unknown" : build);
        traits.put("seed", seed);
        traits.put("your board or solutions", inputs.isEmpty() ? "none" : inputs);
        traits.put("JMH's mode", harness.mode());
        traits.put("threads", Integer.toString(harness.threads()));
        traits.put("batch size", Integer.toString(harness.batchSize()));
        return traits;
    }
}
