package org.sweepbench.checker;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.FileObject;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;
import javax.tools.ToolProvider;
import org.apache.commons.io.IOUtils;
import org.sweepbench.boards.message.BadInputException;
import org.sweepbench.boards.message.Text;
import org.sweepbench.checker.child.ChildJvm;

/**
 * Compiles one solution apart from all others. A sibling file or LeetCode's imports are added only when a name is
 * missing, so that nothing shadows what the learner meant.
 */
final class SolutionCompiler {
    private static final Pattern MISSING_NAME =
            Pattern.compile("symbol:\\s+(?:class|variable) (\\S+)|package (\\w+) does not exist");

    private final Path file;
    private final Path classes;
    private final List<String> classPath;
    private final List<SourceFile> helpers = new ArrayList<>();
    private final List<String> ownClasses = new ArrayList<>();

    SolutionCompiler(Path file, Path classes, List<String> classPath) {
        this.file = file.toAbsolutePath().normalize();
        this.classes = classes;
        this.classPath = classPath;
    }

    /** Returns the names of the classes that the file itself declares. */
    List<String> compile() throws IOException {
        SourceFile source = SourceFile.read(file).withClass();
        boolean imported = false;
        while (true) {
            List<Diagnostic<? extends JavaFileObject>> errors = attempt(source);
            if (errors.isEmpty()) {
                return ownClasses;
            }
            Set<String> missing = errors.stream()
                    .flatMap(error ->
                            MISSING_NAME.matcher(error.getMessage(Locale.ROOT)).results())
                    .map(name -> name.group(name.group(1) != null ? 1 : 2))
                    .collect(Collectors.toSet());
            if (missing.isEmpty() || !addHelpers(missing, source)) {
                if (missing.isEmpty() || imported) {
                    throw new BadInputException(describe(errors, source));
                }
                imported = true;
                source = source.withImports();
                helpers.replaceAll(SourceFile::withImports);
            }
        }
    }

    private List<Diagnostic<? extends JavaFileObject>> attempt(SourceFile source) throws IOException {
        JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
        DiagnosticCollector<JavaFileObject> diagnostics = new DiagnosticCollector<>();
        ownClasses.clear();
        try (StandardJavaFileManager files = compiler.getStandardFileManager(null, Locale.ROOT, UTF_8)) {
            files.setLocationFromPaths(StandardLocation.CLASS_OUTPUT, List.of(classes));
            files.setLocationFromPaths(
                    StandardLocation.SOURCE_PATH,
                    sourceRoot(source.packageName()).stream().toList());
            files.setLocationFromPaths(
                    StandardLocation.CLASS_PATH,
                    Stream.concat(classPath.stream().map(Path::of), ChildJvm.ownClassPath())
                            .toList());
            List<SourceFile> sources = new ArrayList<>(helpers);
            sources.add(source);
            if (ModuleLayer.boot().findModule("javafx.base").isEmpty()) {
                sources.add(new SourceFile(
                        "Pair.java", IOUtils.toString(SolutionCompiler.class.getResource("Pair.java.txt"), UTF_8)));
            }
            var noting = new ForwardingJavaFileManager<>(files) {
                @Override
                public JavaFileObject getJavaFileForOutput(
                        Location location, String name, JavaFileObject.Kind kind, FileObject origin)
                        throws IOException {
                    if (source.equals(origin)) {
                        ownClasses.add(name);
                    }
                    return super.getJavaFileForOutput(location, name, kind, null);
                }
            };
            compiler.getTask(
                            Writer.nullWriter(),
                            noting,
                            diagnostics,
                            List.of("-proc:none", "-g", "-nowarn"),
                            null,
                            sources)
                    .call();
        }
        return diagnostics.getDiagnostics().stream()
                .filter(diagnostic -> diagnostic.getKind() == Diagnostic.Kind.ERROR)
                .toList();
    }

    /** The folder above the package's folders, if the file lies in them as it would in a project. */
    private Optional<Path> sourceRoot(String packageName) {
        Path folder = Objects.requireNonNull(file.getParent());
        if (packageName.isEmpty() || !folder.endsWith(packageName.replace('.', '/'))) {
            return Optional.empty();
        }
        return Optional.of(folder.resolve("../".repeat(packageName.split("\\.", -1).length))
                .normalize());
    }

    /** Adds the sibling that declares each missing type, unless that is another learner's solution. */
    private boolean addHelpers(Set<String> missing, SourceFile source) throws IOException {
        List<SourceFile> siblings = new ArrayList<>();
        try (Stream<Path> folder = Files.list(Objects.requireNonNull(file.getParent()))) {
            for (Path sibling : folder.filter(path -> SolutionFiles.isJava(path) && !path.equals(file))
                    .sorted()
                    .toList()) {
                SolutionFiles.tryRead(sibling).ifPresent(siblings::add);
            }
        }
        int before = helpers.size();
        for (String type : new TreeSet<>(missing)) {
            siblings.stream()
                    .filter(sibling -> sibling.declaredTypes().contains(type)
                            && sibling.packageName().equals(source.packageName()))
                    .filter(sibling -> sibling.getName().equals(type + ".java") || !sibling.looksLikeSolution(null))
                    .min(Comparator.comparing(sibling -> !sibling.getName().equals(type + ".java")))
                    .filter(sibling -> helpers.stream()
                            .noneMatch(helper -> helper.getName().equals(sibling.getName())))
                    .ifPresent(helpers::add);
        }
        return helpers.size() > before;
    }

    private static String describe(List<Diagnostic<? extends JavaFileObject>> errors, SourceFile source) {
        Diagnostic<? extends JavaFileObject> first = errors.get(0);
        String other = first.getSource() == null || first.getSource().getName().equals(source.getName())
                ? ""
                : first.getSource().getName() + ", ";
        return other + "line " + first.getLineNumber() + ": does not compile: "
                + first.getMessage(Locale.ROOT).replaceAll("\\s*\\R\\s*", "; ").replaceAll(" +", " ")
                + (errors.size() > 1 ? " (and " + Text.count(errors.size() - 1, "more error") + ")" : "");
    }
}
