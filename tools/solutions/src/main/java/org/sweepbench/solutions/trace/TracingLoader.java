package org.sweepbench.solutions.trace;

import java.io.IOException;
import java.net.URL;
import java.util.List;
import org.apache.commons.io.IOUtils;
import org.sweepbench.solutions.load.SolutionLoader;

/** Loads classes in a form that reports to the {@link Probe}. Their files are left as they are, for the JVMs that time them. */
public class TracingLoader extends SolutionLoader {
    public TracingLoader(List<String> classPath) throws IOException {
        super(classPath);
    }

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
        URL file = fileOf(name);
        if (file == null) {
            throw new ClassNotFoundException(name);
        }
        try {
            byte[] rewritten = Rewriter.rewrite(IOUtils.toByteArray(file), other -> fileOf(other) != null);
            return defineClass(name, rewritten, 0, rewritten.length);
        } catch (IOException e) {
            throw new ClassNotFoundException(name, e);
        }
    }
}
