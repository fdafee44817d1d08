package org.sweepbench.solutions.source;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Java files that one student wrote, so that they may use each other. */
public record Project(List<SourceFile> files, @Nullable String method) implements Compilation.Helpers {
    /** The files to check. Where a solution is in an abstract class, they are the files that complete it. */
    public List<SourceFile> solutions() {
        return files.stream()
                .filter(file -> file.outline().hasSolution(method))
                .flatMap(file -> {
                    List<SourceFile> heirs = files.stream()
                            .filter(other -> file.outline().isAbstract()
                                    && !other.equals(file)
                                    && canUse(other, file)
                                    && other.outline().inheritsFrom(file.outline()))
                            .toList();
                    return heirs.isEmpty() ? Stream.of(file) : heirs.stream();
                })
                .distinct()
                .toList();
    }

    /** The files that these use, or that those use in turn. Only a file that is named after its class, and has no solution, counts. */
    public List<SourceFile> helpersOf(List<SourceFile> users) {
        List<SourceFile> unused = new ArrayList<>(files);
        unused.removeAll(solutions());
        unused.removeIf(file -> users.contains(file) || !isNamedAfterItsClass(file));
        List<SourceFile> reached = new ArrayList<>(users);
        for (int next = 0; next < reached.size(); next++) {
            Outline user = reached.get(next).outline();
            unused.stream().filter(file -> user.uses(file.outline())).forEach(reached::add);
            unused.removeAll(reached);
        }
        return reached.subList(users.size(), reached.size());
    }

    /**
     * Whether the files are one solution and its helpers. If the solution is named after its class, and so not after a
     * student, they may also hold what calls it, such as a test.
     */
    public boolean isOneProgram(boolean underAnyName) {
        List<SourceFile> solutions = solutions();
        if (solutions.size() != 1) {
            return false;
        }
        SourceFile solution = solutions.get(0);
        boolean named = isNamedAfterItsClass(solution);
        List<SourceFile> users = files.stream()
                .filter(file -> file.equals(solution)
                        || (named
                                && isNamedAfterItsClass(file)
                                && file.outline().uses(solution.outline())))
                .toList();
        return (named || underAnyName) && users.size() + helpersOf(users).size() == files.size();
    }

    /** With no solution, the file whose error is likeliest to tell why. */
    public Optional<SourceFile> nearestMiss() {
        return files.stream()
                .min(Comparator.comparing((SourceFile file) -> !file.text().contains("[][]"))
                        .thenComparing(file -> !file.outline().hasSyntaxError()));
    }

    @Override
    public Optional<SourceFile> declaring(String type, SourceFile user) {
        return files.stream()
                .filter(file -> canUse(user, file) && file.outline().typeNames().contains(type))
                .min(Comparator.comparing((SourceFile file) -> !isNamedAfter(file, type))
                        .thenComparing(file -> !file.folder().equals(user.folder())));
    }

    static boolean isNamedAfter(SourceFile file, String type) {
        return file.getName().equals(type + ".java");
    }

    private static boolean isNamedAfterItsClass(SourceFile file) {
        return file.outline().typeNames().stream().anyMatch(type -> isNamedAfter(file, type));
    }

    /** As for javac, a helper is in the user's folder or under its source root, and in its package or an imported one. */
    public static boolean canUse(SourceFile user, SourceFile helper) {
        String home = helper.outline().packageName();
        return (user.folder().equals(helper.folder()) || sourceRoot(user).equals(sourceRoot(helper)))
                && (home.equals(user.outline().packageName())
                        || (!home.isEmpty() && user.text().contains(home + ".")));
    }

    /** The folder above its package's folders, if it lies in them, and else its own. */
    public static String sourceRoot(SourceFile file) {
        String packageFolders = file.outline().packageName().replace('.', '/') + "/";
        return ("/" + file.folder()).endsWith("/" + packageFolders) && packageFolders.length() > 1
                ? file.folder().substring(0, file.folder().length() - packageFolders.length())
                : file.folder();
    }
}
