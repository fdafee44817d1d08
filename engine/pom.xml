<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>org.sweepbench</groupId>
    <artifactId>sweepbench</artifactId>
    <version>1.0.0</version>
  </parent>

  <artifactId>sweepbench-engine</artifactId>
  <name>Sweepbench engine</name>
  <description>Minesweeper fields, reveal strategies, openings and generators. Needs only the JDK.</description>

  <properties>
    <tests.forks>2</tests.forks>
    <!-- The longest class, EquivalenceProperties, then starts early. -->
    <surefire.runOrder>alphabetical</surefire.runOrder>
  </properties>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <executions>
          <execution>
            <id>default-testCompile</id>
            <configuration>
              <useModulePath>false</useModulePath>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <!-- The test kit. As a module of its own, it and the engine's tests would each need the other. -->
        <artifactId>maven-jar-plugin</artifactId>
        <executions>
          <execution>
            <goals>
              <goal>test-jar</goal>
            </goals>
            <configuration>
              <skip>false</skip>
              <includes>
                <include>**/testkit/*.class</include>
                <include>META-INF/services/*</include>
              </includes>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <profile>
      <!-- On unless the launcher asks for a quick build of the tool. -->
      <id>library-jars</id>
      <activation>
        <property>
          <name>!sweepbench.quick</name>
        </property>
      </activation>
      <build>
        <plugins>
          <plugin>
            <artifactId>maven-source-plugin</artifactId>
            <version>3.4.0</version>
            <executions>
              <execution>
                <goals>
                  <goal>jar-no-fork</goal>
                </goals>
              </execution>
            </executions>
          </plugin>
          <plugin>
            <artifactId>maven-javadoc-plugin</artifactId>
            <version>3.12.0</version>
            <executions>
              <execution>
                <goals>
                  <goal>jar</goal>
                </goals>
              </execution>
            </executions>
            <configuration>
              <excludePackageNames>org.sweepbench.internal.*</excludePackageNames>
              <quiet>true</quiet>
            </configuration>
          </plugin>
        </plugins>
      </build>
    </profile>
    <profile>
      <!-- mvn -P mutation -pl engine test-compile pitest:mutationCoverage -->
      <id>mutation</id>
      <properties>
        <mutation.classes>*.textbook.*,*.tuned.*,*.spans.*,*.bits.*,*.Parallel*,*.Stripes*,*.Scout</mutation.classes>
      </properties>
      <build>
        <plugins>
          <plugin>
            <groupId>org.pitest</groupId>
            <artifactId>pitest-maven</artifactId>
            <version>1.30.2</version>
            <dependencies>
              <dependency>
                <groupId>org.pitest</groupId>
                <artifactId>pitest-junit5-plugin</artifactId>
                <version>1.2.3</version>
              </dependency>
            </dependencies>
            <configuration>
              <threads>2</threads>
              <targetClasses>${mutation.classes}</targetClasses>
              <!-- A mutant that survives runs every test that covers it, so only the quick ones are named. -->
              <targetTests>
                <test>org.sweepbench.QuickFill*</test>
                <test>org.sweepbench.SeamsTest</test>
                <test>org.sweepbench.ArgumentsTest</test>
                <test>*.FieldTilesTest</test>
                <test>*.ShortCutsTest</test>
                <test>*.HandOverTest</test>
                <test>*.GlanceTest</test>
                <test>*.WindowFillTest</test>
                <test>*.StripesTest</test>
                <test>*.UnionFindTest</test>
              </targetTests>
              <!-- Words is proved. The others make boards or report cells, and are no part of a fill. -->
              <excludedClasses>*.Words,*.BitPlane,*.NumberedPacker,*.CellKind,*.SparseBits*,*.OpenedCells</excludedClasses>
              <avoidCallsTo>org.sweepbench.internal.fill.Observer,org.sweepbench.internal.fill.DetailObserver</avoidCallsTo>
              <timeoutConstant>1000</timeoutConstant>
              <jvmArgs>
                <arg>-Xmx600m</arg>
                <arg>-XX:+UseSerialGC</arg>
                <arg>-XX:TieredStopAtLevel=1</arg>
                <arg>-Dsweepbench.shrinking=0</arg>
                <arg>-Djqwik.database=</arg>
              </jvmArgs>
              <outputFormats>HTML,XML</outputFormats>
            </configuration>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
