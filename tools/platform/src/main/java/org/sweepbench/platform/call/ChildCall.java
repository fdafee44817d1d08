package org.sweepbench.platform.call;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.PrintStream;
import java.io.Serializable;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.sweepbench.platform.files.TempFolder;
import org.sweepbench.platform.jvm.ChildJvm;
import org.sweepbench.platform.jvm.ExitHook;
import org.sweepbench.platform.message.Text;

/** Asks a JVM of its own one question. The question goes in a file, and the answer comes back in another. */
public final class ChildCall {
    private static final int LONGEST_CAUSE = 400;

    /** Some work that is sent to a child, with all that it needs. */
    public interface Question<A extends Serializable> extends Serializable {
        /** Runs in the child. */
        A answer() throws Exception;
    }

    /** Makes the child's command, from its main class and that one's arguments. */
    public interface Launcher {
        ProcessBuilder command(Class<?> main, List<String> args);
    }

    /** The child failed or took too long. The message is the cause, or what the child printed. */
    public static final class NoAnswerException extends IOException {
        private static final long serialVersionUID = 1;

        NoAnswerException(String cause) {
            super(Text.shorten(cause.strip(), LONGEST_CAUSE));
        }
    }

    private ChildCall() {}

    @SuppressWarnings("try")
    public static <A extends Serializable> A ask(
            Launcher jvm, Question<A> question, Class<A> answerType, Duration limit) throws IOException {
        try (TempFolder folder = new TempFolder()) {
            Path asked = folder.path().resolve("question");
            Path answered = folder.path().resolve("answer");
            Path log = folder.path().resolve("log");
            ObjectFiles.write(asked, question);
            Process child = jvm.command(ChildCall.class, List.of(asked.toString(), answered.toString()))
                    .redirectErrorStream(true)
                    .redirectOutput(log.toFile())
                    .start();
            try (ExitHook hook = new ExitHook(() -> ChildJvm.kill(child))) {
                if (!ChildJvm.await(child, limit)) {
                    throw new NoAnswerException("no answer came within " + limit.toSeconds() + " s");
                }
            }
            if (child.exitValue() != 0 || !Files.exists(answered)) {
                String printed = new String(Files.readAllBytes(log), UTF_8);
                throw new NoAnswerException(
                        printed.isBlank() ? "its JVM ended with status " + child.exitValue() : printed);
            }
            return ObjectFiles.read(answered, answerType);
        }
    }

    /** It ends the JVM even if the work has left threads or processes running. */
    public static void main(String[] args) {
        PrintStream errors = System.err; // the work may silence it
        ChildJvm.endWithParent();
        int status = 1;
        try {
            ObjectFiles.write(
                    Path.of(args[1]),
                    ObjectFiles.read(Path.of(args[0]), Question.class).answer());
            status = 0;
        } catch (Exception | Error e) {
            errors.println(e instanceof UnsupportedOperationException ? e.getMessage() : e);
        } finally {
            ProcessHandle.current().descendants().forEach(ProcessHandle::destroyForcibly);
            Runtime.getRuntime().halt(status);
        }
    }
}
