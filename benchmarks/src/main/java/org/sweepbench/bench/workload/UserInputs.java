package org.sweepbench.bench.workload;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.nio.file.Files;
import java.nio.file.Path;

/**
 * The temporary folder through which a user's board and compiled solutions reach the forks. It is named in a system
 * property, so that parameters, and with them the results, hold labels and never paths.
 */
public record UserInputs(Path folder) {
    public static final String PROPERTY = "sweepbench.inputs";

    public static UserInputs ofThisFork() {
        String folder = System.getProperty(PROPERTY);
        if (folder == null) {
            throw new IllegalArgumentException("your own board or solution runs only through sweepbench compare");
        }
        return new UserInputs(Path.of(folder));
    }

    public void putBoard(int[][] field) throws IOException {
        try (ObjectOutputStream out =
                new ObjectOutputStream(new BufferedOutputStream(Files.newOutputStream(boardFile())))) {
            out.writeObject(field);
        }
    }

    public int[][] board() {
        try (ObjectInputStream in = new ObjectInputStream(new BufferedInputStream(Files.newInputStream(boardFile())))) {
            return (int[][]) in.readObject();
        } catch (IOException | ClassNotFoundException e) {
            throw new IllegalStateException("the board did not reach this fork", e);
        }
    }

    private Path boardFile() {
        return folder.resolve("board");
    }
}
