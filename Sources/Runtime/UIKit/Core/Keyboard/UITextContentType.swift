/// What a field is for, which iOS uses to offer text. The raw values may differ from iOS's.
public struct UITextContentType: RawRepresentable, Hashable, Sendable {
    public static let name: Self = Self(rawValue: "name")
    public static let namePrefix: Self = Self(rawValue: "namePrefix")
    public static let givenName: Self = Self(rawValue: "givenName")
    public static let middleName: Self = Self(rawValue: "middleName")
    public static let familyName: Self = Self(rawValue: "familyName")
    public static let nameSuffix: Self = Self(rawValue: "nameSuffix")
    public static let nickname: Self = Self(rawValue: "nickname")
    public static let jobTitle: Self = Self(rawValue: "jobTitle")
    public static let organizationName: Self = Self(rawValue: "organizationName")
    public static let location: Self = Self(rawValue: "location")
    public static let fullStreetAddress: Self = Self(rawValue: "fullStreetAddress")
    public static let streetAddressLine1: Self = Self(rawValue: "streetAddressLine1")
    public static let streetAddressLine2: Self = Self(rawValue: "streetAddressLine2")
    public static let addressCity: Self = Self(rawValue: "addressCity")
    public static let addressState: Self = Self(rawValue: "addressState")
    public static let addressCityAndState: Self = Self(rawValue: "addressCityAndState")
    public static let sublocality: Self = Self(rawValue: "sublocality")
    public static let countryName: Self = Self(rawValue: "countryName")
    public static let postalCode: Self = Self(rawValue: "postalCode")
    public static let telephoneNumber: Self = Self(rawValue: "telephoneNumber")
    public static let emailAddress: Self = Self(rawValue: "emailAddress")
    // swift-format-ignore: AlwaysUseLowerCamelCase
    public static let URL: Self = Self(rawValue: "url")
    public static let creditCardNumber: Self = Self(rawValue: "creditCardNumber")
    public static let username: Self = Self(rawValue: "username")
    public static let password: Self = Self(rawValue: "password")
    public static let newPassword: Self = Self(rawValue: "newPassword")
    public static let oneTimeCode: Self = Self(rawValue: "oneTimeCode")

    public let rawValue: String

    public init(rawValue: String) { self.rawValue = rawValue }
}
