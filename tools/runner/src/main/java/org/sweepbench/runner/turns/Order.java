package org.sweepbench.runner.turns;

import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;

/**
 * What the tool tells a fork to do next. The fork answers with a {@link ForkReply} when it is idle again.
 *
 * @param task for a turn, the index of its task in the fork's {@link Assignment}
 * @param batch for a turn, the operations in one timed call
 */
public record Order(Kind kind, int task, int batch) {
    /** What there is to do. */
    public enum Kind {
        /** Make one JMH iteration. The first on a task loads its boards. */
        TURN,
        /** {@link org.sweepbench.bench.harness.Heap#tenure}, once every board is loaded. */
        TENURE,
        /** Sleep for a moment, to show whether other threads are at work. */
        REST,
        QUIT
    }

    public static Order to(Kind kind) {
        return new Order(kind, 0, 0);
    }

    public void writeTo(DataOutputStream out) throws IOException {
        out.writeUTF(kind.name());
        out.writeInt(task);
        out.writeInt(batch);
        out.flush();
    }

    static Order readFrom(DataInputStream in) throws IOException {
        return new Order(Kind.valueOf(in.readUTF()), in.readInt(), in.readInt());
    }
}
