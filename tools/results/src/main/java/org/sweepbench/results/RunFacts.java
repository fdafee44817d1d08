package org.sweepbench.results;

import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.sweepbench.platform.message.Text;

/**
 * What is known of a run when it starts.
 *
 * @param id what ties it to its {@code jmh.json}, each element of which repeats it; empty if it has none
 * @param build a hash of the compiled classes that measured and were measured; empty if nothing tells them
 * @param settings all that decides what the run measures, so that an interrupted run resumes only as itself
 * @param board the names of the user's board files, with commas between them, if any were raced
 * @param inputs a hash of the user's boards and of their solutions' classes, if any were raced, since their labels do not tell them apart
 * @param overflowSide the smallest open square on which plain recursion overflowed the stack, if that was tried
 * @param reference the contender that the user named as the reference, if any
 * @param ladder the solutions that were raced as the rungs of a ladder, from the lowest
 * @param ownLayouts the solutions that do not click an {@code int[][]}
 * @param races its plan; empty if that was not stored
 */
public record RunFacts(
        String id,
        String command,
        String settings,
        String date,
        String commit,
        String build,
        long seed,
        Machine machine,
        String jvm,
        List<String> jvmArgs,
        @JsonSetter(nulls = Nulls.SET) @Nullable String board,
        @JsonSetter(nulls = Nulls.SET) @Nullable String inputs,
        @Nullable Integer overflowSide,
        @JsonSetter(nulls = Nulls.SET) @Nullable String reference,
        List<String> profilers,
        List<String> ladder,
        List<String> ownLayouts,
        List<Lineup> races) {

    /**
     * The computer that ran it.
     *
     * @param id a fingerprint of its name, which tells apart two machines of one make
     */
    public record Machine(String cpu, int cores, long memoryGiB, String os, String id) {
        @Override
        public String toString() {
            return cpu + ", " + Text.count(cores, "core") + ", " + memoryGiB + " GiB, " + os;
        }
    }
}
