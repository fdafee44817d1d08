package org.sweepbench.runner.turns;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.Serializable;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import org.sweepbench.bench.workload.Workload;
import org.sweepbench.bench.workload.Workloads;
import org.sweepbench.board.Cell;
import org.sweepbench.results.Task;

/**
 * Boards with one click each, on their way from the tool to its forks. A fresh JVM reads a board in a fraction of the time
 * that it needs to generate and label one. A cell takes a byte.
 */
public record BoardFiles(File folder, long seed) implements Serializable {
    public void save(Task task, List<Workload> workloads) throws IOException {
        try (var out = new DataOutputStream(new BufferedOutputStream(Files.newOutputStream(fileOf(task))))) {
            out.writeInt(workloads.size());
            byte[] bytes = new byte[task.size().cols()];
            for (Workload workload : workloads) {
                for (int[] row : workload.field()) {
                    for (int col = 0; col < row.length; col++) {
                        bytes[col] = (byte) row[col];
                    }
                    out.write(bytes);
                }
                out.writeInt(workload.clicks().get(0).row());
                out.writeInt(workload.clicks().get(0).col());
                out.writeLong(workload.opens());
            }
        }
    }

    /** The task's boards, which are generated if none were saved. */
    public List<Workload> load(Task task) throws IOException {
        if (!Files.exists(fileOf(task))) {
            return Workloads.largestOpenings(task.shape(), task.size(), seed);
        }
        try (var in = new DataInputStream(new BufferedInputStream(Files.newInputStream(fileOf(task))))) {
            List<Workload> workloads = new ArrayList<>();
            byte[] bytes = new byte[task.size().cols()];
            for (int left = in.readInt(); left > 0; left--) {
                int[][] field = new int[task.size().rows()][];
                for (int row = 0; row < field.length; row++) {
                    in.readFully(bytes);
                    field[row] = widen(bytes);
                }
                workloads.add(new Workload(field, List.of(new Cell(in.readInt(), in.readInt())), in.readLong()));
            }
            return workloads;
        }
    }

    private static int[] widen(byte[] bytes) {
        int[] cells = new int[bytes.length];
        for (int col = 0; col < cells.length; col++) {
            cells[col] = bytes[col];
        }
        return cells;
    }

    /** A user's board has a name that may be no name of a file, or differ from another only in its case. */
    private Path fileOf(Task task) {
        return folder.toPath().resolve(UUID.nameUUIDFromBytes(task.shape().getBytes(UTF_8)) + "_" + task.size());
    }
}
