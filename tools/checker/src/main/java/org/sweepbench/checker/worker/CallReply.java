package org.sweepbench.checker.worker;

import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.time.Duration;
import org.sweepbench.solutions.load.CallResult;

/**
 * What a {@link Worker} answers.
 *
 * @param work the CPU time of all the worker's threads during the call, and the time that the solution spent waiting
 */
public record CallReply(CallResult result, Duration work) {
    void writeTo(DataOutputStream out) throws IOException {
        result.writeTo(out);
        out.writeLong(work.toNanos());
        out.flush();
    }

    static CallReply readFrom(DataInputStream in) throws IOException {
        return new CallReply(CallResult.readFrom(in), Duration.ofNanos(in.readLong()));
    }
}
