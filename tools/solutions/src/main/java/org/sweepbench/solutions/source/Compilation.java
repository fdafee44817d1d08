package org.sweepbench.solutions.source;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.tools.Diagnostic;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;
import org.apache.commons.io.IOUtils;
import org.jspecify.annotations.Nullable;
import org.sweepbench.platform.jvm.ChildJvm;
import org.sweepbench.platform.message.BadInputException;
import org.sweepbench.solutions.source.SourceFile.Edit;

/**
 * Compiles one solution apart from all others. It first tries the file as it is, so that nothing shadows what the
 * learner meant. While names are missing it then adds helper files, leaves out {@link UnusedCode}, and last of all adds
 * the imports that LeetCode supplies.
 */
public final class Compilation {
    private static final String LEETCODE_IMPORTS =
            "import java.util.*; import java.util.function.*; import java.util.stream.*; import java.math.*; import javafx.util.*; ";

    private final Helpers helpers;
    private final @Nullable String method;

    private final List<SourceFile> sources = new ArrayList<>(); // the solution's file, and then its helpers

    /** Where a solution's missing types may be found. */
    @FunctionalInterface
    public interface Helpers {
        /** The file that declares a type which {@code user} names, if it may use one. */
        Optional<SourceFile> declaring(String type, SourceFile user);
    }

    private Compilation(SourceFile source, Helpers helpers, @Nullable String method) {
        this.helpers = helpers;
        this.method = method;
        sources.add(source);
    }

    /** Compiles into the folder {@code classes}, and gives the source as it was in the end. Throws a {@link BadInputException} if it does not compile. */
    public static SourceFile compile(
            SourceFile source, Helpers helpers, @Nullable String method, Path classes, List<String> libraries)
            throws IOException {
        StandardJavaFileManager files = Javac.FILES.get();
        files.setLocationFromPaths(StandardLocation.CLASS_OUTPUT, List.of(classes));
        files.setLocationFromPaths(StandardLocation.SOURCE_PATH, List.of());
        files.setLocationFromPaths(
                StandardLocation.CLASS_PATH,
                Stream.concat(libraries.stream().map(Path::of), ChildJvm.ownClassPath())
                        .toList());
        return new Compilation(source, helpers, method).mendUntilItCompiles();
    }

    static boolean isMissingName(Diagnostic<?> error) {
        return Stream.of("cant.resolve", "doesnt.exist", "package.not.visible")
                .anyMatch(code -> String.valueOf(error.getCode()).startsWith("compiler.err." + code));
    }

    private SourceFile mendUntilItCompiles() throws IOException {
        boolean imported = false;
        for (List<Diagnostic<?>> errors = attempt(); !errors.isEmpty(); errors = attempt()) {
            UnusedCode unused =
                    new UnusedCode(sources.stream().map(SourceFile::outline).toList(), method);
            if (addHelpers(errors, unused) || leaveOut(errors, unused)) {
                continue;
            }
            if (imported || errors.stream().noneMatch(Compilation::isMissingName)) {
                throw new BadInputException(CompilerErrors.describe(errors, sources.get(0)));
            }
            imported = true;
            sources.replaceAll(
                    source -> source.edited(List.of(Edit.insert(source.outline().afterPackage(), LEETCODE_IMPORTS))));
        }
        return sources.get(0);
    }

    private boolean addHelpers(List<Diagnostic<?>> errors, UnusedCode unused) {
        int before = sources.size();
        for (Diagnostic<?> error : errors) {
            if (error.getSource() instanceof SourceFile user
                    && isMissingName(error)
                    && error.getEndPosition() > error.getStartPosition()) {
                Pattern.compile("\\P{javaJavaIdentifierPart}+")
                        .splitAsStream(
                                user.text().substring((int) error.getStartPosition(), (int) error.getEndPosition()))
                        .filter(name -> unused.isUsed(name) || user.outline().isImport(error))
                        .flatMap(name -> helpers.declaring(name, user).stream())
                        .filter(helper -> sources.stream().map(SourceFile::path).noneMatch(helper.path()::equals))
                        .findFirst()
                        .ifPresent(helper -> sources.add(helper.outline().file()));
            }
        }
        return sources.size() > before;
    }

    private boolean leaveOut(List<Diagnostic<?>> errors, UnusedCode unused) {
        List<String> before = sources.stream().map(SourceFile::text).toList();
        sources.replaceAll(source -> source.edited(errors.stream()
                .filter(error ->
                        source.equals(error.getSource()) && !source.outline().hasSyntaxError())
                .flatMap(error -> unused.without(error, source.outline()).stream())
                .toList()));
        return !sources.stream().map(SourceFile::text).toList().equals(before);
    }

    private List<Diagnostic<?>> attempt() throws IOException {
        List<SourceFile> all = new ArrayList<>(sources);
        if (ModuleLayer.boot().findModule("javafx.base").isEmpty()) {
            all.add(new SourceFile(
                    "Pair.java", IOUtils.toString(Compilation.class.getResource("Pair.java.txt"), UTF_8)));
        }
        List<Diagnostic<?>> errors = new ArrayList<>();
        Javac.task(all, errors).call();
        for (Diagnostic<?> error : errors) {
            if ("compiler.err.class.cant.write".equals(error.getCode())) {
                throw new IOException(error.getMessage(Locale.ROOT));
            }
        }
        return errors;
    }
}
