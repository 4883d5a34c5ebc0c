package wordtrail;

import java.io.*;
import java.lang.reflect.*;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.util.*;

/**
 * Runs a program many times in one JVM, each time with new classes and new streams.
 *
 * <p>A request is the class path, the main class and its arguments: see warden/runs.py.
 * This file keeps to Java 8.
 */
public final class Host {
    private static final String STREAMS = System.getenv("WORDTRAIL_STREAMS");
    private static final OutputStream OUT = new FileOutputStream(FileDescriptor.out);
    private static final OutputStream ERR = new FileOutputStream(FileDescriptor.err);
    private static final int MILLISECONDS_TO_UNWIND = 200;
    private static OutputStream events;
    private static volatile Run current = new Run();

    public static void main(String[] unused) throws Exception {
        BufferedReader requests = new BufferedReader(new InputStreamReader(System.in, "UTF-8"));
        events = new FileOutputStream(new File(STREAMS, "events"), true);
        Runtime.getRuntime().addShutdownHook(new Thread(() -> current.end(0)));
        report("done", 0);
        for (String line; (line = requests.readLine()) != null; ) {
            current = new Run();
            boolean isClean = current.perform(line.replace('\0', '\n').split("\u001f", -1));
            report(isClean ? "done" : "spent", current.status);
        }
    }

    /** Stands in for System.exit in the program's classes. */
    public static void exit(int status) {
        current.end(status & 0xff);
        throw new Exit();
    }

    /** Stands in for System.console, which is null without a terminal. */
    public static Typed console() {
        return new Typed();
    }

    private static void report(String event, long number) throws IOException {
        StringBuilder line = new StringBuilder(event).append(' ').append(number).append('\n');
        events.write(line.toString().getBytes("UTF-8"));
    }

    private static final class Exit extends Error {}

    private static final class Run extends ThreadGroup {
        final Screen screen = new Screen(OUT), errors = new Screen(ERR);
        volatile boolean isOver;
        volatile int status;

        Run() {
            super("main");
        }

        /** Says whether the program has left nothing behind for the next run to meet. */
        boolean perform(String[] request) throws Exception {
            System.setIn(new Keyboard(screen));
            System.setOut(new PrintStream(screen, false, "UTF-8"));
            System.setErr(new PrintStream(errors, false, "UTF-8"));
            try (Loader loader = new Loader(request[0])) {
                String[] arguments = Arrays.copyOfRange(request, 2, request.length);
                Thread main = new Thread(this, () -> start(loader, request[1], arguments), "main");
                main.setContextClassLoader(loader);
                main.start();
                for (Thread next; !isOver && (next = working()) != null; ) next.join(20);
                end(status);
                main.join(MILLISECONDS_TO_UNWIND);
                return activeCount() == 0 && !loader.hasLogged;
            }
        }

        synchronized void end(int code) {
            if (!isOver) status = code;
            isOver = true;
            screen.close();
            errors.close();
        }

        private Thread working() {
            Thread[] threads = new Thread[activeCount() + 8];
            for (int i = enumerate(threads) - 1; i >= 0; i--)
                if (!threads[i].isDaemon()) return threads[i];
            return null;
        }

        private void start(ClassLoader loader, String name, String[] arguments) {
            try {
                Class<?> type = Class.forName(name, true, loader);
                Method main = mainOf(type);
                main.setAccessible(true);
                Object self = Modifier.isStatic(main.getModifiers()) ? null : instanceOf(type);
                main.invoke(self, main.getParameterCount() == 0 ? null : new Object[] {arguments});
            } catch (InvocationTargetException wrapped) {
                crash(wrapped.getCause());
            } catch (Throwable problem) {
                crash(problem);
            }
        }

        private void crash(Throwable problem) {
            if (isOver) return;
            status = 1;
            Throwable cause = problem;
            for (int depth = 0; cause != null && depth < 20; depth++, cause = cause.getCause())
                cause.setStackTrace(withoutOurs(cause.getStackTrace()));
            System.err.print("Exception in thread \"main\" ");
            problem.printStackTrace();
        }
    }

    private static Method mainOf(Class<?> type) throws NoSuchMethodException {
        try {
            return type.getDeclaredMethod("main", String[].class);
        } catch (NoSuchMethodException missing) {
            return type.getDeclaredMethod("main");
        }
    }

    private static Object instanceOf(Class<?> type) throws ReflectiveOperationException {
        Constructor<?> constructor = type.getDeclaredConstructor();
        constructor.setAccessible(true);
        return constructor.newInstance();
    }

    private static StackTraceElement[] withoutOurs(StackTraceElement[] frames) {
        int kept = frames.length;
        while (kept > 0 && frames[kept - 1].getClassName().matches("(java|jdk|sun|wordtrail)\\..*"))
            kept--;
        return Arrays.copyOf(frames, kept);
    }

    /** Output, passed on a line at a time and counted. */
    private static final class Screen extends OutputStream {
        private final OutputStream target;
        private boolean isClosed;
        long size;

        Screen(OutputStream stream) {
            target = new BufferedOutputStream(stream);
        }

        @Override
        public void write(int value) throws IOException {
            write(new byte[] {(byte) value}, 0, 1);
        }

        @Override
        public synchronized void write(byte[] bytes, int from, int count) throws IOException {
            if (isClosed || count == 0) return;
            target.write(bytes, from, count);
            size += count;
            if (bytes[from + count - 1] == '\n' || size < 4096) target.flush();
        }

        @Override
        public synchronized void flush() throws IOException {
            target.flush();
        }

        @Override
        public synchronized void close() {
            isClosed = true;
            try {
                target.flush();
            } catch (IOException full) {
                // The warden sees a flood for itself.
            }
        }
    }

    /** Input as a person types it: a line for each read, and nothing typed ahead. */
    private static final class Keyboard extends InputStream {
        private final byte[] typed = Files.readAllBytes(new File(STREAMS, "input").toPath());
        private final Screen screen;
        private int at, lineEnd;
        private boolean hasAsked, isClosed;

        Keyboard(Screen screen) throws IOException {
            this.screen = screen;
        }

        @Override
        public int read() throws IOException {
            byte[] one = new byte[1];
            return read(one, 0, 1) < 0 ? -1 : one[0] & 0xff;
        }

        @Override
        public synchronized int read(byte[] into, int from, int most) throws IOException {
            if (isClosed) throw new IOException("Stream closed");
            if (most == 0) return 0;
            if (at == lineEnd && !typeALine()) return -1;
            int count = Math.min(most, lineEnd - at);
            System.arraycopy(typed, at, into, from, count);
            at += count;
            return count;
        }

        private boolean typeALine() throws IOException {
            if (hasAsked || screen != current.screen || current.isOver) return false;
            screen.flush();
            hasAsked = at == typed.length;
            report(hasAsked ? "asked" : "read", screen.size);
            while (lineEnd < typed.length && typed[lineEnd++] != '\n') {}
            return !hasAsked;
        }

        @Override
        public int available() {
            return lineEnd - at;
        }

        @Override
        public void close() {
            isClosed = true;
        }
    }

    /** The program's own classes, with System.exit and System.console turned into ours. */
    private static final class Loader extends URLClassLoader {
        volatile boolean hasLogged;

        Loader(String path) throws IOException {
            super(new URL[0], ClassLoader.getSystemClassLoader().getParent());
            for (String entry : path.split(File.pathSeparator))
                addURL(new File(entry).toURI().toURL());
        }

        /** The JDK's loggers outlive a run, and keep its streams and its handlers. */
        @Override
        protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
            hasLogged |= name.startsWith("java.") && name.contains("Log");
            return super.loadClass(name, resolve);
        }

        @Override
        protected Class<?> findClass(String name) throws ClassNotFoundException {
            if (name.equals(Host.class.getName())) return Host.class;
            if (name.equals(Typed.class.getName())) return Typed.class;
            URL found = super.findResource(name.replace('.', '/').concat(".class"));
            if (found == null || !found.getProtocol().equals("file")) return super.findClass(name);
            try {
                byte[] code = withOurSystem(Files.readAllBytes(new File(found.toURI()).toPath()));
                return defineClass(name, code, 0, code.length);
            } catch (Exception problem) {
                return super.findClass(name);
            }
        }

        /** An IDE puts data files among the classes. Here they are in the working folder. */
        @Override
        public URL findResource(String name) {
            for (File file : new File[] {new File(name), new File(new File(name).getName())}) {
                try {
                    if (file.isFile()) return file.toURI().toURL();
                } catch (IOException unnameable) {
                    break;
                }
            }
            return super.findResource(name);
        }
    }

    /** Adds this class to a class file's constant pool, and points those two methods at it. */
    private static byte[] withOurSystem(byte[] code) throws IOException {
        final int text = 1, type = 7, method = 10;
        final int[] sizes = {0, 2, 0, 4, 4, 8, 8, 2, 2, 4, 4, 4, 4, 0, 0, 3, 2, 4, 4, 2, 2};
        ByteBuffer file = ByteBuffer.wrap(code);
        int count = file.getChar(8), end = 10;
        int[] places = new int[count];
        String[] texts = new String[count];
        for (int i = 1; i < count; i++) {
            int tag = code[end], length = tag == text ? file.getChar(end + 1) : 0;
            places[i] = end + 1;
            if (tag == text) {
                texts[i] = new String(code, end + 3, length, "ISO-8859-1");
                // The two names are of one length, so nothing moves.
                String ours = texts[i].replace("java/io/Console", "wordtrail/Typed");
                System.arraycopy(ours.getBytes("ISO-8859-1"), 0, code, end + 3, length);
            }
            end += 1 + sizes[tag] + length;
            if (sizes[tag] == 8) i++; // A long or a double takes two entries.
        }
        for (int place : places) {
            if (place == 0 || code[place - 1] != method) continue;
            String owner = texts[file.getChar(places[file.getChar(place)])];
            String name = texts[file.getChar(places[file.getChar(place + 2)])];
            if (owner.equals("java/lang/System") && name.matches("exit|console"))
                file.putChar(place, (char) (count + 1));
        }
        file.putChar(8, (char) (count + 2));
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        DataOutputStream patched = new DataOutputStream(bytes);
        patched.write(code, 0, end);
        patched.writeByte(text);
        patched.writeUTF("wordtrail/Host");
        patched.writeByte(type);
        patched.writeShort(count);
        patched.write(code, end, code.length - end);
        return bytes.toByteArray();
    }
}
