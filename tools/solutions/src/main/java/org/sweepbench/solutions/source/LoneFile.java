package org.sweepbench.solutions.source;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sweepbench.platform.message.BadInputException;

/** A file that was named by itself. Its helpers are looked for on disk, and only when a name is missing. */
public final class LoneFile {
    private LoneFile() {}

    /** Throws a {@link BadInputException} that does not name the file, if it cannot be read. */
    public static SourceFile read(Path file) {
        try {
            return SourceFile.read(file.toString(), Files.newInputStream(file));
        } catch (IOException e) {
            throw new BadInputException(BadInputException.describe(e));
        }
    }

    /** Files beside it or under its source root, but no other solution, none of the {@code others}, and none that bears another student's name. */
    public static Compilation.Helpers helpersOf(Path file, Collection<Path> others, @Nullable String method) {
        Optional<Student> student = Student.of(String.valueOf(file.getFileName()), false);
        Set<Path> given =
                others.stream().map(other -> other.toAbsolutePath().normalize()).collect(Collectors.toSet());
        return (type, user) -> {
            Path own = Path.of(user.path()).toAbsolutePath().normalize();
            SourceFile placed = read(own);
            Path root = Path.of(Project.sourceRoot(placed));
            Stream<Path> imported = Pattern.compile("((?:\\w++\\.){1,20}?)(?:\\*|" + Pattern.quote(type) + "\\b)")
                    .matcher(placed.text())
                    .results()
                    .map(qualified -> root.resolve(qualified.group(1).replace('.', '/') + type + ".java"));
            List<SourceFile> near = Stream.concat(siblingsOf(own).stream(), imported)
                    .filter(path -> Files.isRegularFile(path)
                            && Student.of(String.valueOf(path.getFileName()), false)
                                    .equals(student))
                    .filter(path -> !given.contains(path) || student.isPresent() || path.endsWith(type + ".java"))
                    .flatMap(path -> tryRead(path).stream())
                    .filter(source -> source.text().contains(type))
                    .filter(source -> student.isPresent()
                            || Project.isNamedAfter(source, type)
                            || !source.outline().hasSolution(method)
                            || source.outline().isAbstract())
                    .toList();
            return new Project(near, method).declaring(type, placed);
        };
    }

    private static List<Path> siblingsOf(Path file) {
        try (Stream<Path> folder = Files.list(Objects.requireNonNull(file.getParent()))) {
            return folder.filter(path -> SourceFile.isJava(String.valueOf(path.getFileName())))
                    .sorted()
                    .toList();
        } catch (IOException e) {
            return List.of();
        }
    }

    private static Optional<SourceFile> tryRead(Path file) {
        try {
            return Optional.of(read(file));
        } catch (BadInputException e) {
            return Optional.empty(); // the compiler will report the missing name
        }
    }
}
