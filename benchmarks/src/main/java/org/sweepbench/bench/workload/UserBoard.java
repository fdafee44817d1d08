package org.sweepbench.bench.workload;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.nio.file.Files;
import java.nio.file.Path;

/**
 * The user's own board, on its way to a measured JVM. It lies in a folder that a system property names, so that the
 * benchmarks' parameters, and with them the results, never hold a path.
 */
public final class UserBoard {
    public static final String FOLDER_PROPERTY = "sweepbench.inputs";

    private static final String FILE_NAME = "board";

    private UserBoard() {}

    public static void save(int[][] field, Path folder) throws IOException {
        try (ObjectOutputStream out =
                new ObjectOutputStream(new BufferedOutputStream(Files.newOutputStream(folder.resolve(FILE_NAME))))) {
            out.writeObject(field);
        }
    }

    static int[][] load() {
        String folder = System.getProperty(FOLDER_PROPERTY);
        if (folder == null) {
            throw new IllegalArgumentException("your own board runs only through sweepbench compare");
        }
        try (ObjectInputStream in =
                new ObjectInputStream(new BufferedInputStream(Files.newInputStream(Path.of(folder, FILE_NAME))))) {
            return (int[][]) in.readObject();
        } catch (IOException | ClassNotFoundException e) {
            throw new IllegalStateException("the board did not reach this JVM", e);
        }
    }
}
