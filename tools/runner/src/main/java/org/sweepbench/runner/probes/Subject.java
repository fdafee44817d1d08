package org.sweepbench.runner.probes;

import java.io.IOException;
import java.io.Serializable;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.apache.commons.io.function.IOFunction;
import org.jspecify.annotations.Nullable;
import org.sweepbench.bench.contender.Contender;
import org.sweepbench.platform.jvm.ChildJvm;
import org.sweepbench.platform.jvm.ObjectFiles;
import org.sweepbench.results.Task;
import org.sweepbench.runner.forks.Boards;
import org.sweepbench.runner.forks.Job;
import org.sweepbench.runner.plan.Entrant;
import org.sweepbench.runner.turns.BoardFiles;
import org.sweepbench.runner.turns.Loading;
import org.sweepbench.runner.turns.Order;

/** What a child JVM needs to do one contender's work. It comes in a file, and the answer goes back in the same file. */
record ProbeRequest(String name, @Nullable Entrant entrant, List<Order> turns, String boardFolder, long seed)
        implements Serializable {

    static ProbeRequest of(Job job, Boards boards) throws IOException {
        List<Order> turns = new ArrayList<>();
        for (Task task : job.tasks()) {
            turns.add(boards.turn(task, job.entrant()));
        }
        return new ProbeRequest(
                job.contender(),
                job.entrant(),
                turns,
                boards.files().folder().toString(),
                boards.files().seed());
    }

    /** Runs a child, whose command is made from the file's name. There is no answer if it fails or takes too long. */
    <T> Optional<T> ask(Function<String, ProcessBuilder> command, Duration limit, Class<T> answerType)
            throws IOException {
        Path file = Files.createTempFile(Path.of(boardFolder), "probe", "");
        ObjectFiles.write(file, this);
        Process child = command.apply(file.toString())
                .redirectErrorStream(true)
                .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                .start();
        return ChildJvm.await(child, limit) && child.exitValue() == 0
                ? Optional.of(ObjectFiles.read(file, answerType))
                : Optional.empty();
    }

    /** The whole of a child's {@code main}. It exits even if a solution has left threads running. */
    static void answer(String[] args, IOFunction<ProbeRequest, Serializable> measure) {
        ChildJvm.endWithParent();
        int status = 1;
        try {
            Path file = Path.of(args[0]);
            ObjectFiles.write(file, measure.apply(ObjectFiles.read(file, ProbeRequest.class)));
            status = 0;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } finally {
            System.exit(status);
        }
    }

    Contender newContender() throws IOException {
        return Loading.contender(name, entrant);
    }

    BoardFiles boards() {
        return new BoardFiles(Path.of(boardFolder), seed);
    }
}
