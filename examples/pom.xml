<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>hsr</groupId>
    <artifactId>hsr-parent</artifactId>
    <version>0.3.0-SNAPSHOT</version>
  </parent>

  <artifactId>hsr-examples</artifactId>
  <description>Formats and lints the example plug-in. Its own pom.xml builds and tests it, as an outside project.</description>

  <dependencies>
    <dependency>
      <groupId>hsr</groupId>
      <artifactId>hsr-model</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>hsr</groupId>
      <artifactId>hsr-kit</artifactId>
      <version>${project.version}</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <properties>
    <module.name>example</module.name>
    <maven.javadoc.skip>true</maven.javadoc.skip>
    <skipTests>true</skipTests>
    <maven.install.skip>true</maven.install.skip>
  </properties>

  <build>
    <sourceDirectory>plugin/src/main/java</sourceDirectory>
    <testSourceDirectory>plugin/src/test/java</testSourceDirectory>
  </build>
</project>
