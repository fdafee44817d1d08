package org.sweepbench.bench.workload;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.io.Serializable;
import java.nio.file.Files;
import java.nio.file.Path;
import org.sweepbench.bench.solution.Solution;

/**
 * The temporary folder through which a user's board and compiled solutions reach the forks. It is named in a system
 * property, so that parameters, and with them the results, hold labels and never paths.
 */
public record UserInputs(Path folder) {
    public static final String PROPERTY = "sweepbench.inputs";

    /** What the name of a user's row begins with. */
    public static final String ENTRANT_PREFIX = "solution-";

    /** A solution to race, and whether its check found it too slow for large boards. */
    public record Entrant(Solution solution, boolean slow) implements Serializable {}

    public static UserInputs ofThisFork() {
        String folder = System.getProperty(PROPERTY);
        if (folder == null) {
            throw new IllegalArgumentException("your own board or solution runs only through sweepbench compare");
        }
        return new UserInputs(Path.of(folder));
    }

    public void putBoard(int[][] field) throws IOException {
        put("board", field);
    }

    int[][] board() {
        return get("board", int[][].class);
    }

    public void putEntrant(String row, Entrant entrant) throws IOException {
        put(row, entrant);
    }

    public Entrant entrant(String row) {
        return get(row, Entrant.class);
    }

    private void put(String name, Serializable value) throws IOException {
        try (ObjectOutputStream out =
                new ObjectOutputStream(new BufferedOutputStream(Files.newOutputStream(folder.resolve(name))))) {
            out.writeObject(value);
        }
    }

    private <T> T get(String name, Class<T> type) {
        try (ObjectInputStream in =
                new ObjectInputStream(new BufferedInputStream(Files.newInputStream(folder.resolve(name))))) {
            return type.cast(in.readObject());
        } catch (IOException | ClassNotFoundException e) {
            throw new IllegalStateException(name + " did not reach this fork", e);
        }
    }
}
