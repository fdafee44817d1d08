package org.sweepbench.bench.workload;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.sweepbench.board.Cell;

/**
 * The result of {@link Workloads#largestOpenings}, made once for all the JVMs of a round. A fresh JVM reads a board in a
 * fraction of the time that it needs to generate and label one. The files lie in {@link UserBoard}'s folder.
 */
public final class SavedWorkloads {
    private SavedWorkloads() {}

    /** Replaces the workloads that were saved in the folder before. */
    public static void save(String shape, Size size, long seed, Path folder) throws IOException {
        try (ObjectOutputStream out =
                new ObjectOutputStream(new BufferedOutputStream(Files.newOutputStream(file(folder))))) {
            List<Workload> workloads = Workloads.largestOpenings(shape, size, seed);
            out.writeUTF(key(shape, size, seed));
            out.writeInt(workloads.size());
            for (Workload workload : workloads) {
                Cell click = workload.clicks().get(0);
                out.writeObject(workload.field());
                out.writeInt(click.row());
                out.writeInt(click.col());
                out.writeLong(workload.opens());
            }
        }
    }

    /** Nothing, unless this JVM was given a folder that holds these very workloads. */
    static Optional<List<Workload>> load(String shape, Size size, long seed) {
        String folder = System.getProperty(UserBoard.FOLDER_PROPERTY);
        if (folder == null || !Files.exists(file(Path.of(folder)))) {
            return Optional.empty();
        }
        try (ObjectInputStream in =
                new ObjectInputStream(new BufferedInputStream(Files.newInputStream(file(Path.of(folder)))))) {
            if (!in.readUTF().equals(key(shape, size, seed))) {
                return Optional.empty();
            }
            List<Workload> workloads = new ArrayList<>();
            for (int left = in.readInt(); left > 0; left--) {
                workloads.add(new Workload(
                        (int[][]) in.readObject(), List.of(new Cell(in.readInt(), in.readInt())), in.readLong()));
            }
            return Optional.of(workloads);
        } catch (IOException | ClassNotFoundException e) {
            throw new IllegalStateException("the boards did not reach this JVM", e);
        }
    }

    private static String key(String shape, Size size, long seed) {
        return String.join(" ", shape, size.toString(), Long.toString(seed));
    }

    private static Path file(Path folder) {
        return folder.resolve("workloads");
    }
}
