package org.sweepbench.runner.turns;

import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.Serializable;
import org.sweepbench.bench.workload.Size;
import org.sweepbench.results.Benchmark;
import org.sweepbench.results.Task;

/**
 * What the tool tells a fork to do next. The fork answers with a {@link ForkReply} when it is idle again.
 *
 * @param subject for a turn, its task
 * @param batch for a turn, the operations in one timed call
 */
public record Order(Kind kind, String subject, int batch) implements Serializable {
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
        return new Order(kind, "", 0);
    }

    public static Order turn(Task task, int batch) {
        return new Order(
                Kind.TURN, String.join(" ", task.benchmark().name(), task.size().toString(), task.shape()), batch);
    }

    public void writeTo(DataOutputStream out) throws IOException {
        out.writeUTF(kind.name());
        out.writeUTF(subject);
        out.writeInt(batch);
        out.flush();
    }

    static Order readFrom(DataInputStream in) throws IOException {
        return new Order(Kind.valueOf(in.readUTF()), in.readUTF(), in.readInt());
    }

    public Task task() {
        String[] words = subject.split(" ", 3); // the shape comes last, since a file's name may hold spaces
        return new Task(new Benchmark(words[0]), words[2], Size.parse(words[1]));
    }
}
