package org.sweepbench.runner;

import java.io.IOException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.sweepbench.bench.contender.Contender;
import org.sweepbench.bench.contender.ContenderSource;

/** Brings a user's solution into the JVM that measures it, in the way that {@code peers.jar} brings the peers. */
public final class EntrantSource implements ContenderSource {
    static final String FILE_PROPERTY = "sweepbench.entrant";

    @Override
    public Map<String, Contender> contenders() {
        String file = System.getProperty(FILE_PROPERTY);
        if (file == null) {
            return Map.of();
        }
        try (ObjectInputStream in = new ObjectInputStream(Files.newInputStream(Path.of(file)))) {
            return Map.of(Entrant.PARAMETER, new SolutionContender((Entrant) in.readObject()));
        } catch (IOException | ClassNotFoundException e) {
            throw new IllegalStateException("the solution did not reach this JVM", e);
        }
    }

    /** Saves the entrant in a new file, and returns the flag with which a JVM finds it. */
    static String flagFor(Entrant entrant, Path folder) throws IOException {
        Path file = Files.createTempFile(folder, "entrant", "");
        try (ObjectOutputStream out = new ObjectOutputStream(Files.newOutputStream(file))) {
            out.writeObject(entrant);
        }
        return "-D" + FILE_PROPERTY + "=" + file;
    }
}
