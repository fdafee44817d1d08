package org.sweepbench.runner.turns;

import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import org.sweepbench.results.Turn;

/**
 * What a fork says when it has carried out an {@link Order}.
 *
 * @param turn its latest turn
 * @param compileMillis how long its JIT has taken over the methods that it has finished
 * @param busyShare the share of one core that it used during its latest rest
 */
public record ForkReply(Turn turn, long compileMillis, double busyShare) {
    public static ForkReply readFrom(DataInputStream in) throws IOException {
        return new ForkReply(
                new Turn(
                        in.readLong(),
                        in.readDouble(),
                        in.readDouble(),
                        in.readDouble(),
                        in.readLong(),
                        in.readLong(),
                        in.readLong()),
                in.readLong(),
                in.readDouble());
    }

    void writeTo(DataOutputStream out) throws IOException {
        out.writeLong(turn.operations());
        out.writeDouble(turn.nanos());
        out.writeDouble(turn.cells());
        out.writeDouble(turn.bytes());
        out.writeLong(turn.collections());
        out.writeLong(turn.pauseMillis());
        out.writeLong(turn.threads());
        out.writeLong(compileMillis);
        out.writeDouble(busyShare);
        out.flush();
    }
}
