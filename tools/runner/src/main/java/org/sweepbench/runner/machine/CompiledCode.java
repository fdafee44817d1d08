package org.sweepbench.runner.machine;

import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.apache.commons.codec.digest.DigestUtils;
import org.apache.commons.io.function.IOBiConsumer;
import org.sweepbench.platform.jvm.ChildJvm;

/** Reads the classes in jars and folders. Code is known by them, since a commit or a file's name says nothing of edits. */
public final class CompiledCode {
    private static final String OWN_CLASSES = "org/sweepbench/";

    private CompiledCode() {}

    /** A hash of Sweepbench's own classes in a JVM that has these jars before this one's. */
    public static String ofBuild(List<Path> jars) throws IOException {
        return hash(Stream.concat(jars.stream(), ChildJvm.ownClassPath()).toList(), OWN_CLASSES);
    }

    /** A hash of every class on a class path. */
    public static String ofAll(List<Path> classPath) throws IOException {
        return hash(classPath, "");
    }

    /** Copies the engine out of a {@code benchmarks.jar}, without the benchmarks. */
    public static void copyEngine(Path jar, Path folder) throws IOException {
        forEachClass(jar, OWN_CLASSES, (name, file) -> {
            if (!name.startsWith(OWN_CLASSES + "bench/")) {
                Files.createDirectories(folder.resolve(name).resolveSibling(""));
                Files.copy(file, folder.resolve(name));
            }
        });
    }

    private static String hash(List<Path> classPath, String prefix) throws IOException {
        SortedMap<String, String> hashes = new TreeMap<>();
        for (Path entry : classPath) {
            forEachClass(
                    entry,
                    prefix,
                    (name, file) -> hashes.putIfAbsent(name, DigestUtils.sha256Hex(Files.readAllBytes(file))));
        }
        return DigestUtils.sha256Hex(hashes.toString()).substring(0, 12);
    }

    private static void forEachClass(Path entry, String prefix, IOBiConsumer<String, Path> action) throws IOException {
        try (FileSystem jar = Files.isRegularFile(entry) ? FileSystems.newFileSystem(entry) : null) {
            Path root = jar == null ? entry : jar.getPath("/");
            if (!Files.isDirectory(root.resolve(prefix))) {
                return;
            }
            try (Stream<Path> files = Files.walk(root.resolve(prefix))) {
                for (Path file :
                        files.filter(one -> one.toString().endsWith(".class")).toList()) {
                    action.accept(root.relativize(file).toString().replace('\\', '/'), file);
                }
            }
        }
    }
}
