/// A scene with what most screens have: a bar, a stack view, constraints, text and a few controls.
enum WarmUpScene {
    static let id: String = "screen"

    static let storyboard: String = """
        <document type="com.apple.InterfaceBuilder3.CocoaTouch.Storyboard.XIB" version="3.0" toolsVersion="23504"
          targetRuntime="iOS.CocoaTouch" useAutolayout="YES" useSafeAreas="YES" initialViewController="bar"><scenes>
        <scene sceneID="first"><objects><navigationController id="bar" sceneMemberID="viewController"><connections>
          <segue destination="screen" kind="relationship" relationship="rootViewController" id="root"/>
        </connections></navigationController></objects></scene>
        <scene sceneID="second"><objects><viewController id="screen" title="Title" sceneMemberID="viewController">
          <view key="view" id="view">
            <rect key="frame" x="0" y="0" width="393" height="852"/>
            <subviews><stackView axis="vertical" translatesAutoresizingMaskIntoConstraints="NO" id="stack"><subviews>
              <label text="A heading" id="heading"><fontDescription key="fontDescription" type="boldSystem" pointSize="17"/></label>
              <label text="Some text" numberOfLines="0" id="text"><fontDescription key="fontDescription" type="system" pointSize="17"/></label>
              <button buttonType="system" id="button"><state key="normal" title="Button"/></button>
              <textField placeholder="Field" id="field"/>
              <imageView id="image"/>
              <tableView style="plain" id="table"/>
            </subviews></stackView></subviews>
            <viewLayoutGuide key="safeArea" id="safe"/>
            <color key="backgroundColor" systemColor="systemBackgroundColor"/>
            <constraints>
              <constraint firstItem="stack" firstAttribute="top" secondItem="safe" secondAttribute="top" id="top"/>
              <constraint firstItem="stack" firstAttribute="bottom" secondItem="safe" secondAttribute="bottom" id="bottom"/>
              <constraint firstItem="stack" firstAttribute="leading" secondItem="safe" secondAttribute="leading" id="leading"/>
              <constraint firstItem="stack" firstAttribute="trailing" secondItem="safe" secondAttribute="trailing" id="trailing"/>
            </constraints>
          </view>
        </viewController></objects></scene>
        </scenes></document>
        """
}
