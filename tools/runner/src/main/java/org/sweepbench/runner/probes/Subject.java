package org.sweepbench.runner.probes;

import java.io.IOException;
import java.io.Serializable;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.sweepbench.bench.contender.Contender;
import org.sweepbench.results.Task;
import org.sweepbench.runner.forks.Job;
import org.sweepbench.runner.forks.RunBoards;
import org.sweepbench.runner.plan.Entrant;
import org.sweepbench.runner.turns.BoardFiles;
import org.sweepbench.runner.turns.Loading;
import org.sweepbench.runner.turns.Order;

/** What a child JVM needs to do one contender's work.  */
public record Subject(String name, @Nullable Entrant entrant, List<Order> turns, String boardFolder, long seed)
        implements Serializable {

    static Subject of(Job job, RunBoards boards) throws IOException {
        List<Order> turns = new ArrayList<>();
        for (Task task : job.tasks()) {
            turns.add(boards.turn(task, job.entrant()));
        }
        return new Subject(
                job.contender(),
                job.entrant(),
                turns,
                boards.files().folder().toString(),
                boards.files().seed());
    }

    Contender newContender() {
        return Loading.contender(name, entrant);
    }

    BoardFiles boards() {
        return new BoardFiles(Path.of(boardFolder), seed);
    }
}
