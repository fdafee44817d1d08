package org.sweepbench.runner.machine;

import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.sweepbench.platform.message.BadInputException;

/** Finds {@code peers.jar}: beside this jar, or where the build leaves it. */
public final class PeersJar {
    private PeersJar() {}

    public static Path find() {
        Path folder = Path.of(URI.create(PeersJar.class
                        .getProtectionDomain()
                        .getCodeSource()
                        .getLocation()
                        .toString()))
                .resolveSibling("");
        return Stream.of("peers.jar", "../../benchmarks/peers/target/peers.jar")
                .map(name -> folder.resolve(name).normalize())
                .filter(Files::isRegularFile)
                .findFirst()
                .orElseThrow(
                        () -> new BadInputException(
                                "the peers need peers.jar: run ./sweepbench compare --peers in a clone, or build it"
                                        + " with mvn -P peers package and put benchmarks/peers/target/peers.jar beside sweepbench.jar"));
    }
}
