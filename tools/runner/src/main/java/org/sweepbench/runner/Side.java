package org.sweepbench.runner;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import java.util.zip.ZipFile;
import org.jspecify.annotations.Nullable;
import org.sweepbench.Strategies;
import org.sweepbench.bench.LargeClick;
import org.sweepbench.bench.contender.Contenders;
import org.sweepbench.platform.jvm.ChildJvm;
import org.sweepbench.platform.message.BadInputException;
import org.sweepbench.runner.machine.CompiledCode;
import org.sweepbench.runner.machine.Jvm;
import org.sweepbench.runner.machine.PeersJar;
import org.sweepbench.runner.plan.Limits;

/**
 * One side of a duel, as the user gave it.
 *
 * @param name a contender's name, or a solution's file
 * @param java another JDK's {@code java}, or its home folder
 * @param jar another build's {@code benchmarks.jar}
 */
public record Side(
        String name,
        List<String> jvmArgs,
        @Nullable Path java,
        @Nullable Path jar) {
    public Side {
        if (!isFile(name)) {
            Limits.checkContender(name, Contenders.all());
        }
        BadInputException.require(
                jar == null || !isFile(name),
                name + ": a solution file is no part of a build, so its side takes no jar");
    }

    Optional<Path> solutionFile() {
        return isFile(name) ? Optional.of(Path.of(name)) : Optional.empty();
    }

    Jvm jvm(List<String> sharedArgs, Path scratch) throws IOException {
        List<Path> jars = new ArrayList<>();
        if (jar != null) {
            // Both sides are measured by this build's benchmarks, so that only their engines differ.
            Path engine = Files.createTempDirectory(scratch, "engine");
            CompiledCode.copyEngine(checkedJar(jar), engine);
            jars.add(engine);
        }
        if (Contenders.peers().contains(name)) {
            jars.add(PeersJar.find());
        }
        return Jvm.of(
                java == null ? ChildJvm.ownJava() : Jvm.javaAt(java),
                Stream.concat(sharedArgs.stream(), jvmArgs.stream()).toList(),
                jars);
    }

    /** Whatever was set for this side alone, as words that follow its label. */
    String ownSettings() {
        return (jar == null ? "" : " from " + jar)
                + (java == null ? "" : " on " + java)
                + (jvmArgs.isEmpty() ? "" : " with " + String.join(" ", jvmArgs));
    }

    private static boolean isFile(String name) {
        return name.toLowerCase(Locale.ROOT).endsWith(".java");
    }

    /** With any other jar, the fork would find this build's classes behind it, and race those in silence. */
    private static Path checkedJar(Path jar) {
        BadInputException.require(Files.exists(jar), jar + ": no such file");
        try (ZipFile zip = new ZipFile(jar.toFile())) {
            if (Stream.of(LargeClick.class, Strategies.class)
                    .allMatch(type -> zip.getEntry(type.getName().replace('.', '/') + ".class") != null)) {
                return jar;
            }
        } catch (IOException e) {
            // refused below
        }
        throw new BadInputException(jar + ": is not a benchmarks.jar of Sweepbench");
    }
}
